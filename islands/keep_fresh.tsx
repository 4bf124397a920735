import { useEffect } from "preact/hooks";
import { listen } from "@/browser/listen.ts";
import { hasUnsent, sendUnsent } from "@/browser/offline.ts";
import { outbox, pageState } from "@/browser/signals.ts";
import { shareTimeZone } from "@/browser/time_zone.ts";
import type { Freshness } from "@/browser/update.ts";

/**
 * Loads the page again if it has gone out of date by the time that it is seen
 * again.
 */
export default function KeepFresh(
  { url, version, isDated, isWatched }: Freshness,
): null {
  useEffect(() => {
    const check = async (): Promise<void> => {
      if (document.hidden) return;
      const headers = { accept: "application/json" };
      const hasSent = await sendUnsent();
      const answer = await fetch("/freshness", { headers }).catch(() => null);
      if (
        !answer?.ok || await answer.json() === version && !hasSent ||
        outbox.peek().some(({ body }) => body)
      ) return;
      // A game that was begun on this page stays on the screen.
      const { isOver, fired } = pageState.peek() ?? {};
      if (fired?.[0] && !isOver) location.reload();
      else location.replace(url);
    };
    const [wasGuessed, hasForms] = [shareTimeZone() && isDated, hasUnsent()];
    if (wasGuessed || hasForms && isWatched) void check();
    if (!isWatched) return;
    return listen({
      visibilitychange: check,
      online: check,
      pageshow: ({ persisted }) => persisted && check(),
    });
  }, []);
  return null;
}
