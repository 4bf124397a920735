import { type Cell, cellNamed, cellsAround, formatCell } from "../cell.ts";
import { placementBetween, placementCells } from "../placement.ts";
import type { Rules, ShipKind } from "../rules.ts";
import type { Shot } from "../shot.ts";

/** A cell about which nothing is certain yet. */
export const UNKNOWN = 0;
/** A cell that holds no ship: a miss, a rock, or kept clear by the no-touch rule. */
export const EMPTY = 1;
/** A hit on a ship that is still afloat. */
export const OPEN_HIT = 2;
/** A cell of a sunk ship. */
export const WRECK = 3;

/** What the shots so far have revealed. Cells are numbered `y * size + x`. */
export interface Knowledge {
  readonly rules: Rules;
  /** `UNKNOWN`, `EMPTY`, `OPEN_HIT` or `WRECK` for each cell. */
  readonly states: Uint8Array;
  /** The open hits, oldest first, each with its ship if that was named. */
  readonly openHits: ReadonlyMap<number, string | undefined>;
  readonly afloat: readonly ShipKind[];
  /** The cells of each sunk ship. */
  readonly wrecks: readonly number[][];
  /** False if the answers plainly contradict each other. */
  readonly consistent: boolean;
}

/** Summarises the shots and their results. The solver sees nothing else. */
export function gatherKnowledge(
  rules: Rules,
  shots: readonly Shot[],
): Knowledge {
  const { size } = rules;
  const states = new Uint8Array(size * size);
  const openHits = new Map<number, string | undefined>();
  const afloat = rules.fleet.slice();
  const numberOf = ({ x, y }: Cell): number => y * size + x;
  const wrecks: number[][] = [];
  let consistent = true;

  for (const rock of rules.rocks ?? []) {
    states[numberOfCell(rock, size)] = EMPTY;
  }
  for (const shot of shots) {
    const fired = numberOf(cellNamed(shot.cell, size));
    const isMiss = shot.result === "miss";
    consistent &&= states[fired] === UNKNOWN ||
      isMiss && states[fired] === EMPTY;
    states[fired] = isMiss ? EMPTY : OPEN_HIT;
    if (!isMiss) openHits.set(fired, shot.ship);
    if (shot.result !== "sunk") continue;

    const cells = (shot.cells ?? []).map((name) => cellNamed(name, size));
    const index = afloat.findIndex(({ ship }) => ship === shot.ship);
    const [kind] = index < 0 ? [] : afloat.splice(index, 1);
    consistent &&= cells.length === kind?.length && isStraight(cells) &&
      cells.map(numberOf).includes(fired);
    wrecks.push(cells.map(numberOf));
    for (const cell of cells.map(numberOf)) {
      consistent &&= (openHits.get(cell) ?? shot.ship) === shot.ship &&
        states[cell] === OPEN_HIT;
      openHits.delete(cell);
      states[cell] = WRECK;
    }
    if (rules.shipsMayTouch) continue;
    for (const cell of cellsAround(cells, size).map(numberOf)) {
      consistent &&= states[cell] === UNKNOWN || states[cell] === EMPTY;
      states[cell] ||= EMPTY;
    }
  }
  if (!rules.shipsMayTouch) clearDiagonals(states, openHits.keys(), size);
  return { rules, states, openHits, afloat, wrecks, consistent };
}

/** Ships are straight, so whatever lay diagonal to a hit would touch it. */
function clearDiagonals(
  states: Uint8Array,
  hits: Iterable<number>,
  size: number,
): void {
  for (const hit of hits) {
    const cell = cellNumbered(hit, size);
    for (const { x, y } of cellsAround([cell], size)) {
      if (x !== cell.x && y !== cell.y) states[y * size + x] ||= EMPTY;
    }
  }
}

function isStraight(cells: readonly Cell[]): boolean {
  const sorted = cells.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const line = placementCells(placementBetween(sorted[0], sorted.at(-1)!));
  return line.length === sorted.length &&
    line.every(({ x, y }, step) =>
      x === sorted[step].x && y === sorted[step].y
    );
}

export function cellNumbered(number: number, size: number): Cell {
  return { x: number % size, y: Math.floor(number / size) };
}

/** The numbers of the cells that are worth a shot. */
export function unknownCells({ states }: Knowledge): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === UNKNOWN) cells.push(cell);
  }
  return cells;
}

export function numberOfCell(name: string, size: number): number {
  const { x, y } = cellNamed(name, size);
  return y * size + x;
}

export function nameOfCell(number: number, size: number): string {
  return formatCell(cellNumbered(number, size));
}
