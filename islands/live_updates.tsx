import { computed, effect, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "@/browser/listen.ts";
import { followUpdates } from "@/browser/live.ts";
import { isVisible, pageState } from "@/browser/signals.ts";
import { showTabAlert } from "@/browser/tab_alert.ts";

// How long a page with no clock listens while nothing happens and nobody is
// there.
const LINGER_MS = 5 * 60_000;

const isInUse = signal(true);

/**
 * On plain HTTP a browser has six connections to a site, so none is held idly.
 */
const streamUrl = computed(() => {
  const { live, isOver } = pageState.value ?? {};
  const isWanted = isVisible.value
    ? isInUse.value || !isOver
    : live?.whenHidden === "always" || live?.whenHidden && isInUse.value;
  if (!isWanted || !live) return undefined;
  // Somebody who cannot see the game, or has walked away, may be sent a notice of it.
  return isVisible.value && isInUse.value ? live.url : `${live.url}&hidden`;
});

/**
 * Listens for moves made elsewhere, fetches the game when it is behind, and
 * calls a player who is looking away.
 */
export default function LiveUpdates(): null {
  useSignalEffect(() =>
    streamUrl.value ? followUpdates(streamUrl.value) : undefined
  );
  useSignalEffect(() => {
    const call = pageState.value?.call;
    return call && !isVisible.value ? showTabAlert(call) : undefined;
  });
  useEffect(trackActivity, []);
  return null;
}

/** A page is attended until it lies idle, or another that listens is. */
function trackActivity(): () => void {
  const tabs = globalThis.BroadcastChannel && new BroadcastChannel("attention");
  let timer: ReturnType<typeof setTimeout>;
  const neglect = (): void => void (isInUse.value = false);
  const attend = (): void => {
    isInUse.value = true;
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
