import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isPaused } from "@/browser/idle.ts";
import { followNews } from "@/browser/news.ts";
import { callPlayer, prepareToCall } from "@/browser/tab_alert.ts";

interface RoomCallProps {
  path: string;
  /** The room's version, if this visitor is to be called to its rounds. */
  version?: string;

  /** The player is called only for rounds after this one. */
  doneRound: number;
  isCalled: boolean;
  words: Record<"back" | "called" | "finished" | "paused", string>;
  isSoundOff: boolean;
}

/** The link back to a room, which lights up and chimes when a round starts. */
export default function RoomCall(props: RoomCallProps): JSX.Element {
  const { path, version, doneRound, words, isSoundOff } = props;
  const news = useSignal<"called" | "finished" | undefined>(
    props.isCalled ? "called" : undefined,
  );
  useEffect(() => prepareToCall(isSoundOff), []);
  useEffect(() => {
    if (!version) return;
    return followNews<
      { phase: string; round: number; game: string | null; finished?: boolean }
    >({
      url: path,
      onAnswer({ phase, round, game, finished }): void {
        const isCalled = phase === "playing" && round > doneRound &&
          game !== null;
        news.value = finished ? "finished" : isCalled ? "called" : undefined;
      },
      stream: { url: `${path}/events`, version },
    });
  }, []);
  useSignalEffect(() =>
    news.value && callPlayer(words[news.value], isSoundOff)
  );
  return (
    <p
      id="way-back"
      aria-live="assertive"
      class={news.value ? "sticky top-0 z-40" : undefined}
    >
      <a
        href={path}
        aria-current="false"
        class={`button mx-auto mb-1 flex min-h-9 max-w-xl py-0 ${
          news.value ? "primary" : "border-accent"
        }`}
      >
        {words[news.value ?? (isPaused.value && version ? "paused" : "back")]}
      </a>
    </p>
  );
}
