import { computed, effect, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "@/browser/listen.ts";
import { followUpdates } from "@/browser/live.ts";
import { isVisible, pageState } from "@/browser/signals.ts";
import { showTabAlert } from "@/browser/tab_alert.ts";

// How long after the last activity a page counts as being in use.
const LINGER_MS = 5 * 60_000;

const isInUse = signal(true);

/**
 * The stream to follow, if any. Over HTTP/1.1 a browser allows six connections
 * to a site, so pages that are not in use close theirs.
 */
const streamUrl = computed(() => {
  const { live, isOver } = pageState.value ?? {};
  const isWanted = isVisible.value
    ? isInUse.value || !isOver
    : live?.whenHidden === "always" || live?.whenHidden && isInUse.value;
  if (!isWanted || !live) return undefined;
  // `hidden` tells the server that this player should still get notifications.
  return isVisible.value && isInUse.value ? live.url : `${live.url}&hidden`;
});

/**
 * Refreshes the page when the game changes elsewhere, and shows an alert in the
 * tab's title if it is in the background.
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

/**
 * Keeps `isInUse` true until the player has been idle for LINGER_MS, or starts
 * using another live tab of this site.
 */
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
