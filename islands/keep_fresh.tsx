import { useEffect } from "preact/hooks";
import { hasUnsent, sendUnsent } from "@/browser/offline.ts";
import { outbox, pageState } from "@/browser/signals.ts";
import { shareTimeZone } from "@/browser/time_zone.ts";
import type { Freshness } from "@/browser/update.ts";
import { askForNews, followNews } from "@/browser/news.ts";

/**
 * Loads the page again if it has gone out of date by the time that it is seen
 * again.
 */
export default function KeepFresh(
  { url, version, isDated, isWatched }: Freshness,
): null {
  useEffect(() => {
    const loadAgain = (): void => {
      if (document.hidden || outbox.peek().some(({ body }) => body)) return;
      // A game that was begun on this page stays on the screen.
      const { isOver, fired } = pageState.peek() ?? {};
      if (fired?.[0] && !isOver) location.reload();
      else location.replace(url);
    };
    const watch = {
      url: "/freshness",
      // What was solved offline may belong on this page.
      onAnswer: async (now: string) =>
        (await sendUnsent() || now !== version) && loadAgain(),
    };
    const [wasGuessed, hasForms] = [shareTimeZone() && isDated, hasUnsent()];
    if (wasGuessed || hasForms && isWatched) void askForNews(watch);
    return isWatched ? followNews(watch) : undefined;
  }, []);
  return null;
}
