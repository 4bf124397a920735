import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { followNews } from "@/browser/news.ts";
import { callPlayer, prepareToCall } from "@/browser/tab_alert.ts";

interface RoomCallProps {
  path: string;
  /** The room's version, if this visitor is to be called to its rounds. */
  version?: string;

  /** The player is called only for rounds after this one. */
  doneRound: number;
  isCalled: boolean;
  words: { back: string; called: string };
  isSoundOff: boolean;
}

/** The link back to a room, which lights up and chimes when a round starts. */
export default function RoomCall(props: RoomCallProps): JSX.Element {
  const { path, version, doneRound, words, isSoundOff } = props;
  const isCalled = useSignal(props.isCalled);
  useEffect(() => prepareToCall(isSoundOff), []);
  useEffect(() => {
    if (!version) return;
    return followNews<{ phase: string; round: number; game: string | null }>({
      url: path,
      onAnswer: ({ phase, round, game }) =>
        isCalled.value = phase === "playing" && round > doneRound &&
          game !== null,
      stream: { url: `${path}/events`, version },
    });
  }, []);
  useSignalEffect(() =>
    isCalled.value ? callPlayer(words.called, isSoundOff) : undefined
  );
  return (
    <p
      id="way-back"
      aria-live="assertive"
      class={isCalled.value ? "sticky top-0 z-40" : undefined}
    >
      <a
        href={path}
        aria-current="false"
        class={`button mx-auto mb-1 flex min-h-9 max-w-xl py-0 ${
          isCalled.value ? "primary" : "border-accent"
        }`}
      >
        {isCalled.value ? words.called : words.back}
      </a>
    </p>
  );
}
