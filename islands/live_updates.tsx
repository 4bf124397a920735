import { computed, effect, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "../browser/listen.ts";
import { follow } from "../browser/live.ts";
import { isVisible, pageState } from "../browser/signals.ts";

// How long a finished game waits for word of a rematch with nobody at the page.
const LINGER_MS = 5 * 60_000;

const isAttended = signal(true);

/**
 * On plain HTTP a browser has six connections to a site, so none is held idly.
 */
const streamUrl = computed(() => {
  const isWanted = isVisible.value &&
    (isAttended.value || !pageState.value?.isOver);
  return isWanted ? pageState.value?.live?.url : undefined;
});

/**
 * Listens for the other side's moves, and fetches the game when it is behind.
 */
export default function LiveUpdates(): null {
  useSignalEffect(() => streamUrl.value ? follow(streamUrl.value) : undefined);
  useEffect(trackAttention, []);
  return null;
}

/** A page is attended until it lies idle, or another finished game is. */
function trackAttention(): () => void {
  const tabs = globalThis.BroadcastChannel && new BroadcastChannel("attention");
  let timer: ReturnType<typeof setTimeout>;
  const neglect = (): void => void (isAttended.value = false);
  const attend = (): void => {
    isAttended.value = true;
    if (pageState.value?.isOver) tabs?.postMessage(null);
    clearTimeout(timer);
    timer = setTimeout(neglect, LINGER_MS);
  };
  tabs?.addEventListener("message", neglect);
  const stops = [
    effect(attend),
    listen({ focus: attend, pointerdown: attend, keydown: attend }),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    tabs?.close();
  };
}
