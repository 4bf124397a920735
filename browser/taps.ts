// A tap on the sea fires when the finger lifts, without waiting for the click
// that follows.

import { openDropdowns } from "@/browser/dropdowns.ts";
import { pressSquare } from "@/browser/firing.ts";

const SLOP_PIXELS = 8;
const LONGEST_TAP_MS = 500;
// A touch this soon after a scroll is meant to stop it, and is not a tap.
const SETTLE_MS = 200;

let down: PointerEvent | undefined;
let scrolledAt = -Infinity;
let hasFired = false;

/**
 * Listeners that fire a shot as soon as a tap ends. A touch that they ignore
 * still fires through its normal click, unless it turns into a scroll.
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
    >("#fire .board button[name]");
    if (!down || !cell) return;
    const hasMoved =
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >
        SLOP_PIXELS;
    if (hasMoved || event.timeStamp - down.timeStamp > LONGEST_TAP_MS) return;
    hasFired = true;
    // A ring left on the square that had the focus would look like a choice.
    document.querySelector<HTMLElement>(".board :focus")?.blur();
    pressSquare(cell);
  },
  // The mouse events that would follow cost a frame, and move the focus.
  touchend(event: TouchEvent): void {
    if (hasFired && event.cancelable) event.preventDefault();
  },
};

/**
 * Ignores the click that follows a tap which has already fired. The browser may
 * send that click to a neighbouring cell.
 */
export function dropClickOfTap(event: MouseEvent): void {
  if (hasFired && event.detail > 0) event.preventDefault();
  hasFired = false;
}
