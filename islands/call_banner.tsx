import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { stayAwake } from "@/browser/idle.ts";
import { minutesAndSeconds } from "@/browser/minutes_and_seconds.ts";
import { followNews } from "@/browser/news.ts";
import { callPlayer, prepareToCall } from "@/browser/tab_alert.ts";

/** How a game stands for a player who is on another page. */
export interface Call {
  game: string;
  /**
   * In the strangers' queue, waiting for an opponent who is away, or needed
   * now.
   */
  stage: "queued" | "waiting" | "called";
  /** The time left, if the clock is running against the player. */
  seconds?: number;
  isTurn?: boolean;
}

interface CallBannerProps {
  call: Call;
  words: Record<
    Call["stage"] | "over" | "turn" | "stop" | "go",
    string
  >;
  isSoundOff: boolean;
}

/**
 * Follows a game from another page, and alerts the player when it needs them.
 * Its event stream also keeps them in the queue.
 */
export default function CallBanner(
  { call: initial, words, isSoundOff }: CallBannerProps,
): JSX.Element {
  const call = useSignal<Call | null>(initial);
  const game = useComputed(() => call.value?.game);
  const stage = useComputed(() => call.value?.stage ?? "over" as const);
  const isTimed = useComputed(() => call.value?.seconds !== undefined);

  useEffect(() => prepareToCall(isSoundOff), []);
  useSignalEffect(() => {
    if (!game.value) return;
    // Any event, even a heartbeat, may mean that the opponent has come.
    return followNews({
      url: "/waiting",
      onAnswer(answer: Call | null): void {
        call.value = answer;
        // A clock could start at any moment. The server ends the call in time.
        stayAwake();
      },
      stream: { url: `/games/${game.value}/events`, isUrgent: true },
    });
  });
  // Reading `isTimed` repeats the call when the player's own turn begins.
  useSignalEffect(() =>
    isTimed.value || stage.value === "called"
      ? callPlayer(words.called, isSoundOff)
      : undefined
  );

  useSignalEffect(() => {
    const now = call.value;
    if (!now?.seconds || now.seconds < 1) return;
    const step = now.seconds % 1 + 0.01;
    const timer = setTimeout(
      () => call.value = { ...now, seconds: now.seconds! - step },
      step * 1000,
    );
    return () => clearTimeout(timer);
  });

  const isCalled = stage.value === "called";
  return (
    <form
      id="place-kept"
      method="post"
      action="/waiting"
      class={`flex min-h-11 items-center justify-between gap-2 rounded-xl pl-3 text-sm/tight ${
        isCalled ? "bg-gold font-bold text-on-gold" : "bg-card"
      }`}
    >
      <span aria-live="assertive" class="min-w-0 grow">
        {words[
          call.value?.isTurn ? "turn" : stage.value
        ]}
      </span>
      {isTimed.value && (
        <b role="timer" class="text-lg tabular-nums">
          {minutesAndSeconds(call.value!.seconds!)}
        </b>
      )}
      {stage.value === "queued"
        ? <button type="submit" class="button quiet px-3">{words.stop}</button>
        : (
          <a href={`/games/${game.value ?? initial.game}`} class="p-3">
            {words.go}
          </a>
        )}
    </form>
  );
}
