import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { openEventStream } from "@/browser/event_stream.ts";
import { playSound } from "@/browser/sounds.ts";
import { showTabAlert } from "@/browser/tab_alert.ts";

/** The player's entry in the strangers' queue. */
export interface QueueEntry {
  game: string;
  /** Whether an opponent has come. */
  isMet: boolean;
}

interface QueueBannerProps {
  entry: QueueEntry;
  words: Record<"waiting" | "stop" | "met" | "go" | "over", string>;
  isSoundOff: boolean;
}

/**
 * The banner for a player who is in the queue while on another page. Its event
 * stream keeps them in the queue, and it alerts them when an opponent comes.
 */
export default function QueueBanner(
  { entry: initial, words, isSoundOff }: QueueBannerProps,
): JSX.Element {
  const entry = useSignal<QueueEntry | null>(initial);
  const game = useComputed(() => entry.value?.game);
  const isMet = useComputed(() => entry.value?.isMet);
  useSignalEffect(() => {
    if (!game.value) return;
    const refresh = (): void =>
      void fetch("/waiting", { headers: { accept: "application/json" } })
        .then(async (answer) =>
          answer.ok && (entry.value = await answer.json())
        )
        .catch(() => {});
    // Any event, even a heartbeat, may mean that an opponent has come.
    return openEventStream(`/games/${game.value}/events`, {
      events: { message: refresh },
      onError: refresh,
    });
  });
  useSignalEffect(() => {
    if (!isMet.value) return;
    if (!isSoundOff) playSound("call", 0);
    return showTabAlert(words.met);
  });

  return (
    <form
      id="place-kept"
      method="post"
      action="/waiting"
      class={`flex min-h-11 items-center justify-between gap-2 rounded-xl pl-3 text-sm/tight ${
        isMet.value ? "bg-gold font-bold text-on-gold" : "bg-card"
      }`}
    >
      <span aria-live="assertive" class="min-w-0">
        {!game.value ? words.over : isMet.value ? words.met : words.waiting}
      </span>
      {isMet.value
        ? <a href={`/games/${game.value}`} class="p-3">{words.go}</a>
        : game.value && (
          <button type="submit" class="button quiet px-3">{words.stop}</button>
        )}
    </form>
  );
}
