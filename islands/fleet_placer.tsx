import { useEffect } from "preact/hooks";
import { isRotateKey } from "@/browser/board_keys.ts";
import { sendForm } from "@/browser/forms.ts";
import { listen } from "@/browser/listen.ts";

const DRAG_PIXELS = 8;

/** Turns drags, taps and keys on a ship into moves of the placing form. */
export default function FleetPlacer(): null {
  useEffect(() => {
    let held: { hull: HTMLElement; from: PointerEvent } | undefined;
    let wasDragged = false;
    const letGo = (): void => {
      held?.hull.style.removeProperty("transform");
      held = undefined;
    };
    return listen({
      pointerdown(from): void {
        const hull = document.querySelector<HTMLElement>(
          `#place .hull[data-ship="${shipAt(from)}"]`,
        );
        held = hull ? { hull, from } : undefined;
        wasDragged = false;
      },
      pointermove(event): void {
        if (!held) return;
        const [dx, dy] = offset(held.from, event);
        wasDragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
        if (wasDragged) {
          held.hull.style.transform = `translate(${dx}px, ${dy}px)`;
        }
      },
      pointerup(event): void {
        if (held && wasDragged) {
          radioAt(held.from)!.checked = true;
          const cell = cellBeyond(held.hull, offset(held.from, event));
          send({ cell, direction: "" });
        }
        letGo();
      },
      pointercancel: letGo,
      click(event): void {
        const isByPointer = event.detail > 0;
        if (isByPointer && wasDragged) return event.preventDefault();
        const radio = radioAt(event);
        // Enter on the chosen ship moves it there, as on any other cell.
        if (!radio || radio.checked && !isByPointer) return;
        event.preventDefault();
        if (radio.checked) send({ action: "rotate" });
        radio.checked = true;
      },
      keydown(event): void {
        if (
          !(event.target as Element).closest("#place .board") ||
          !isRotateKey(event)
        ) return;
        event.preventDefault();
        radioAt(event)?.click();
        send({ action: "rotate" });
      },
    });
  }, []);
  return null;
}

function send(fields: Record<string, string>): void {
  sendForm(document.querySelector("#place")!, fields, [fields.cell]);
}

function offset(from: PointerEvent, to: PointerEvent): number[] {
  return [to.pageX - from.pageX, to.pageY - from.pageY];
}

function shipAt({ target }: Event): string | undefined {
  return (target as HTMLElement).dataset?.ship;
}

function radioAt(event: Event): HTMLInputElement | null {
  return document.querySelector(`#ship${shipAt(event)}`);
}

/**
 * The cell at this pixel offset from a ship's first cell, clamped so that the
 * ship stays on the board.
 */
function cellBeyond(hull: HTMLElement, [dx, dy]: number[]): string {
  const first = hull.closest("td")!;
  const { rows } = first.closest("table")!;
  const { width, height } = hull.querySelector("svg")!.getBoundingClientRect();
  const inCells = (pixels: number): number =>
    Math.round(pixels / first.offsetWidth);
  const moved = (from: number, by: number, extent: number): number =>
    Math.max(1, Math.min(rows.length - inCells(extent), from + inCells(by)));
  const row = rows[moved(first.closest("tr")!.rowIndex, dy, height)];
  return row.cells[moved(first.cellIndex, dx, width)].querySelector("button")!
    .value;
}
