import { computed, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isPaused } from "@/browser/idle.ts";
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
  if (!isWanted || !live || isPaused.value) return undefined;
  // `hidden` tells the server that this player should still get notifications.
  const isWatched = isVisible.value && isInUse.value;
  return isWatched || !live.url.includes("?presence")
    ? live.url
    : `${live.url}&hidden`;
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
  useSignalEffect(() => {
    if (pageState.value && isVisible.value) void closeNotifications();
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
  const extend = (): void => {
    clearTimeout(timer);
    timer = setTimeout(neglect, LINGER_MS);
  };
  // Only the player's own activity tells the other tabs. If updates did too,
  // two windows would keep waking each other.
  const attend = (): void => {
    isInUse.value = true;
    if (pageState.peek()?.live && !document.hidden) tabs?.postMessage(null);
    extend();
  };
  tabs?.addEventListener("message", neglect);
  const stops = [
    isVisible.subscribe(attend),
    pageState.subscribe(extend),
    listen({ focus: attend, pointerdown: attend, keydown: attend }),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    tabs?.close();
  };
}

/**
 * Closes the notifications that lead to the page that the player is looking at.
 */
async function closeNotifications(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const it of await registration?.getNotifications?.() ?? []) {
    if (it.data === location.pathname) it.close();
  }
}
