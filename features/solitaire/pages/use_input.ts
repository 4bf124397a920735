import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "@/engine/cell.ts";
import { placementBetween, placementCells } from "@/engine/placement.ts";
import {
  BLANK,
  blankAmong,
  type Grid,
  type Mark,
  SEA,
  SHIP,
} from "@/engine/solitaire/grid.ts";
import type { Controls } from "@/features/solitaire/pages/use_solitaire.ts";

const NEXT_MARK: Record<Mark, Mark> = {
  [BLANK]: SEA,
  [SEA]: SHIP,
  [SHIP]: BLANK,
};

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const LONG_PRESS_MS = 450;

/** A drag: where it began, the grid that it began on, and whether it has marked anything. */
interface Drag {
  from: Cell;
  before: Grid;
  hasMarked: boolean;
  /** Set once it has turned out to be a long press, after which it marks ships. */
  isHeld?: boolean;
}

/**
 * The listeners that turn taps, drags and keys on the sea into marks. Every
 * button has its `data-x` and `data-y`; the numbers are one beyond the last square.
 */
export function useInput(
  grid: Grid,
  controls?: Controls,
): JSX.DOMAttributes<HTMLTableElement> {
  const drag = useRef<Drag>();
  const holding = useRef<ReturnType<typeof setTimeout>>();
  if (!controls) return {};
  const stopHolding = (): void => clearTimeout(holding.current);
  const { size } = grid.puzzle;
  const isSquare = ({ x, y }: Cell): boolean => x < size && y < size;
  const numberOf = ({ x, y }: Cell): number => y * size + x;

  return {
    onClick({ target, detail }): void {
      const at = positionOf(target);
      const { hasMarked, isHeld } = drag.current ?? {};
      if (!at || detail > 0 && (hasMarked || isHeld)) return;
      if (isSquare(at)) {
        return void controls.mark(
          [numberOf(at)],
          NEXT_MARK[grid.marks[numberOf(at)]],
        );
      }
      const { cells } = grid.lines[at.x === size ? at.y : size + at.x];
      controls.mark(blankAmong(grid, cells), SEA);
    },

    onPointerDown({ target, button }): void {
      const from = positionOf(target);
      const press: Drag | undefined = from && isSquare(from) && button === 0
        ? { from, before: grid, hasMarked: false }
        : undefined;
      drag.current = press;
      stopHolding();
      if (!press) return;
      // Safari on a phone sends no `contextmenu` for a long press.
      holding.current = setTimeout(() => {
        press.isHeld = true;
        press.hasMarked = controls.mark([numberOf(press.from)], SHIP);
      }, LONG_PRESS_MS);
    },
    onPointerUp: stopHolding,
    onPointerCancel: stopHolding,
    onPointerLeave: stopHolding,
    onContextMenu(event): void {
      const at = positionOf(event.target);
      if (!at || !isSquare(at)) return;
      event.preventDefault();
      controls.mark([numberOf(at)], SHIP);
    },

    onPointerMove({ buttons, clientX, clientY }): void {
      // A finger's events all go to the square where it came down.
      const at = positionOf(document.elementFromPoint(clientX, clientY));
      if (!drag.current || !buttons || !at || !isSquare(at)) return;
      const { from, before, hasMarked, isHeld } = drag.current;
      if (at.x === from.x && at.y === from.y && !hasMarked) return;
      stopHolding();
      const found = before.marks[numberOf(from)];
      const isGiven = grid.given.has(numberOf(from));
      const run = runTowards(from, at).map(numberOf).filter((cell) =>
        [found, BLANK].includes(before.marks[cell])
      );
      drag.current.hasMarked = controls.mark(
        run,
        isGiven ? found : isHeld ? SHIP : NEXT_MARK[found],
        hasMarked ? before : undefined,
      ) ||
        hasMarked;
    },

    onKeyDown(event): void {
      const [at, step] = [positionOf(event.target), ARROWS[event.key]];
      if (!at || !step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const x = Math.max(
        0,
        Math.min(at.y < size ? size : size - 1, at.x + step[0]),
      );
      event.currentTarget.querySelector<HTMLElement>(
        `[data-x="${x}"][data-y="${at.y + step[1]}"]`,
      )?.focus();
    },
  };
}

/** The position of a square's or a number's button. */
export function positionOf(target: EventTarget | null): Cell | undefined {
  const { x, y } = (target as HTMLElement | null)?.dataset ?? {};
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}

/** The straight run from one square that ends nearest to another, so that a wobbly finger stays in its line. */
function runTowards(from: Cell, to: Cell): Cell[] {
  const end = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
    ? { x: to.x, y: from.y }
    : { x: from.x, y: to.y };
  const [first, last] = [from, end].sort((a, b) => a.x - b.x || a.y - b.y);
  return placementCells(placementBetween(first, last));
}
