import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { markTab } from "../browser/mark_tab.ts";
import { playSound } from "../browser/sounds.ts";
/** A place in the queue, as another page shows it. */
export interface Place {
  game: string;
  /** Whether somebody has come. */
  isMet: boolean;
}

interface QueueCallProps {
  place: Place;
  words: Record<"waiting" | "stop" | "met" | "go" | "over", string>;
  isSoundOff: boolean;
}

/**
 * The bar of a player who waits for anybody on another page. Its stream keeps
 * their place, and it calls them when somebody comes.
 */
export default function QueueCall(
  { place: initial, words, isSoundOff }: QueueCallProps,
): JSX.Element {
  const place = useSignal<Place | null>(initial);
  const game = useComputed(() => place.value?.game);
  const isMet = useComputed(() => place.value?.isMet);
  useSignalEffect(() => {
    if (!game.value) return;
    const events = new EventSource(`/games/${game.value}/events`);
    // Every event, the heartbeat too, may mean that the place has changed.
    events.onmessage = events.onerror = () =>
      fetch("/waiting", { headers: { accept: "application/json" } })
        .then(async (answer) =>
          answer.ok && (place.value = await answer.json())
        ).catch(() => {});
    return () => events.close();
  });
  useSignalEffect(() => {
    if (!isMet.value) return;
    if (!isSoundOff) playSound("call", 0);
    return markTab(words.met);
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
