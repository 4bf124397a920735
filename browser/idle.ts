// An open page keeps its server awake, and a sleeping one costs nothing. So a
// page on which nothing has happened for a while stops asking for news.

import { signal } from "@preact/signals";
import { listen } from "@/browser/listen.ts";
import { pageState } from "@/browser/signals.ts";
import { IDLE_MS } from "@/browser/update.ts";

/** Whether nothing has happened for `IDLE_MS`. Streams and polls stop meanwhile. */
export const isPaused = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;
let didPressWake = false;

/** Whether the latest press ended a pause, and so was made on a page that may be out of date. */
export function isWakingPress(): boolean {
  return didPressWake;
}

function notePress({ type }: Event): void {
  didPressWake = type === "pointerdown" && isPaused.peek();
  stayAwake();
}

/** Notes that something has happened, which ends a pause. */
export function stayAwake(): void {
  // The first call starts to listen, for as long as the page lives.
  if (timer === undefined) {
    listen({
      pointerdown: notePress,
      keydown: notePress,
      focus: stayAwake,
      visibilitychange: () => document.hidden || stayAwake(),
    });
  }
  isPaused.value = false;
  clearTimeout(timer);
  timer = setTimeout(pauseUnlessNeeded, IDLE_MS);
}

function pauseUnlessNeeded(): void {
  if (pageState.peek()?.isNeverIdle) stayAwake();
  else isPaused.value = true;
}
