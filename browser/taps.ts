// A tap on the sea fires when the finger lifts, without waiting for the click
// that follows.

import { openDropdowns } from "@/browser/dropdowns.ts";
import { sendForm } from "@/browser/forms.ts";

const SLOP_PIXELS = 8;
const LONGEST_TAP_MS = 500;
// A finger that lands this soon after the page has moved is stopping it.
const SETTLE_MS = 200;

let down: PointerEvent | undefined;
let scrolledAt = -Infinity;
let hasFired = false;

/**
 * The listeners that fire a tap early. A browser cancels the pointer of a
 * finger that scrolls, and sends it no click; any other touch that is passed
 * over here fires by its click.
 */
export const tapListeners = {
  scroll({ timeStamp }: Event): void {
    scrolledAt = timeStamp;
    down = undefined;
  },
  pointerdown(event: PointerEvent): void {
    const isTap = event.pointerType === "touch" && event.isPrimary &&
      event.timeStamp - scrolledAt > SETTLE_MS && openDropdowns().length === 0;
    down = isTap ? event : undefined;
    hasFired = false;
  },
  pointercancel: (): void => down = undefined,
  pointerup(event: PointerEvent): void {
    const cell = (down?.target as Element | undefined)?.closest<
      HTMLButtonElement
    >("#fire button[name]");
    if (!down || !cell) return;
    const hasMoved =
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >
        SLOP_PIXELS;
    if (hasMoved || event.timeStamp - down.timeStamp > LONGEST_TAP_MS) return;
    hasFired = true;
    sendForm(cell.form!, { [cell.name]: cell.value }, cell.value);
  },
};

/**
 * Drops the click of a tap that has fired already. The browser may have moved
 * it to a neighbour.
 */
export function dropClickOfTap(event: MouseEvent): void {
  if (hasFired && event.detail > 0) event.preventDefault();
  hasFired = false;
}
