import { useEffect } from "preact/hooks";
import { listen } from "../browser/listen.ts";

const DRAG_PIXELS = 8;

/** Turns drags, taps and keys on a ship into presses of the placing form. */
export default function FleetPlacer(): null {
  useEffect(() => {
    let hull: HTMLElement | null;
    let grab: PointerEvent;
    let dragged = false;
    const pixelsFrom = ({ pageX, pageY }: PointerEvent): number[] => [
      pageX - grab.pageX,
      pageY - grab.pageY,
    ];

    const press = (event: PointerEvent): void => {
      grab = event;
      dragged = false;
      hull = document.querySelector(`#place i[data-ship="${shipAt(event)}"]`);
    };
    const drag = (event: PointerEvent): void => {
      if (!hull) return;
      const [dx, dy] = pixelsFrom(event);
      dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (dragged) hull.style.translate = `${dx}px ${dy}px`;
    };
    const drop = (event: PointerEvent): void => {
      if (hull) hull.style.translate = "";
      if (hull && dragged && event.type === "pointerup") {
        radioAt(grab)!.checked = true;
        moveBy(hull.closest("td")!, pixelsFrom(event));
      }
      hull = null;
    };
    const tap = (event: MouseEvent): void => {
      const radio = radioAt(event);
      const byPointer = event.detail > 0;
      // Enter on the chosen ship moves it there, as on any other cell.
      if (!radio || radio.checked && !byPointer) return;
      event.preventDefault();
      if (byPointer && dragged) return;
      if (radio.checked) rotate();
      radio.checked = true;
    };
    const keydown = (event: KeyboardEvent): void => {
      const onBoard = (event.target as Element).closest("#place .board");
      if (!onBoard || !/^r$/i.test(event.key)) return;
      if (event.ctrlKey || event.metaKey) return;
      radioAt(event)?.click();
      rotate();
    };
    return listen({
      pointerdown: press,
      pointermove: drag,
      pointerup: drop,
      pointercancel: drop,
      click: tap,
      keydown,
    });
  }, []);
  return null;
}

function shipAt({ target }: Event): string | undefined {
  return (target as HTMLElement).dataset?.ship;
}

function radioAt(event: Event): HTMLInputElement | null {
  return document.querySelector(`#ship${shipAt(event)}`);
}

function rotate(): void {
  document.getElementById("rotate")!.click();
}

/** Presses the cell that lies this far from a ship's first, within the board. */
function moveBy(first: HTMLTableCellElement, [dx, dy]: number[]): void {
  const { rows } = first.closest("table")!;
  const moved = (from: number, pixels: number): number =>
    Math.max(
      1,
      Math.min(rows.length - 1, from + Math.round(pixels / first.offsetWidth)),
    );
  const row = rows[moved(first.closest("tr")!.rowIndex, dy)];
  document.querySelector("select")!.value = "";
  row.cells[moved(first.cellIndex, dx)].querySelector("button")!.click();
}
