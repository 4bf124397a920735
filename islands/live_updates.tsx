import { computed, effect, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "../browser/listen.ts";
import { follow } from "../browser/live.ts";
import { markTab } from "../browser/mark_tab.ts";
import { isVisible, pageState } from "../browser/signals.ts";

// How long a page with no clock listens while nothing happens and nobody is
// there.
const LINGER_MS = 5 * 60_000;

const isAttended = signal(true);

/**
 * On plain HTTP a browser has six connections to a site, so none is held idly.
 */
const streamUrl = computed(() => {
  const { live, isOver } = pageState.value ?? {};
  const isWanted = isVisible.value
    ? isAttended.value || !isOver
    : live?.whenHidden === "always" || live?.whenHidden && isAttended.value;
  if (!isWanted || !live) return undefined;
  // Somebody who cannot see the game, or has walked away, may be sent a notice of it.
  return isVisible.value && isAttended.value ? live.url : `${live.url}&hidden`;
});

/**
 * Listens for moves made elsewhere, fetches the game when it is behind, and
 * calls a player who is looking away.
 */
export default function LiveUpdates(): null {
  useSignalEffect(() => streamUrl.value ? follow(streamUrl.value) : undefined);
  useSignalEffect(() => {
    const call = pageState.value?.call;
    return call && !isVisible.value ? markTab(call) : undefined;
  });
  useEffect(trackAttention, []);
  return null;
}

/** A page is attended until it lies idle, or another that listens is. */
function trackAttention(): () => void {
  const tabs = globalThis.BroadcastChannel && new BroadcastChannel("attention");
  let timer: ReturnType<typeof setTimeout>;
  const neglect = (): void => void (isAttended.value = false);
  const attend = (): void => {
    isAttended.value = true;
    if (pageState.value?.live && isVisible.value) tabs?.postMessage(null);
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
