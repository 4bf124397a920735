// How a page that is not a game's own finds out that its player is needed, or
// that it is out of date: it asks the server whenever there may be news.

import { openEventStream } from "@/browser/event_stream.ts";
import { isPaused, stayAwake } from "@/browser/idle.ts";
import { listen } from "@/browser/listen.ts";

interface Watch<Answer> {
  /** Where to ask, for JSON. */
  url: string;
  onAnswer(answer: Answer): void;
  /**
   * A stream whose events may mean news; with a `version`, only those that differ
   *  from it. A browser allows a site only a few, so a hidden tab closes it. If a
   * clock may be running, it `isUrgent`: it stays open, and its loss counts as news.
   */
  stream?: { url: string; version?: string; isUrgent?: boolean };
}

/** Asks once, and says whether there was an answer. */
export async function askForNews<Answer>(
  { url, onAnswer }: Watch<Answer>,
): Promise<boolean> {
  const response = await fetch(url, { headers: { accept: "application/json" } })
    .catch(() => undefined);
  if (response?.ok) onAnswer(await response.json());
  return !!response?.ok;
}

/** Asks at each event, and whenever the page is seen again or back online. Returns the function that stops. */
export function followNews<Answer>(watch: Watch<Answer>): () => void {
  const { stream } = watch;
  let known = stream?.version;
  let close: (() => void) | undefined;
  const message = async (version: string): Promise<void> => {
    if (version === known || !await askForNews(watch) || !known) return;
    known = version;
    stayAwake();
  };
  const follow = (): void => {
    if (isPaused.peek() || document.hidden && !stream?.isUrgent) {
      return close = void close?.();
    }
    close ??= stream && openEventStream(stream.url, {
      events: { message },
      onError: () => stream.isUrgent && askForNews(watch),
    });
  };
  const catchUp = (): void => {
    follow();
    if (!document.hidden) void askForNews(watch);
  };
  stayAwake();
  let wasPaused = false;
  const unsubscribe = isPaused.subscribe((isNow) => {
    if (wasPaused && !isNow) catchUp();
    else follow();
    wasPaused = isNow;
  });
  const stop = listen({
    visibilitychange: catchUp,
    online: catchUp,
    pageshow: ({ persisted }) => persisted && catchUp(),
  });
  return () => {
    stop();
    unsubscribe();
    close?.();
  };
}
