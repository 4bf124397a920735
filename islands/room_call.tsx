import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openEventStream } from "@/browser/event_stream.ts";
import { listen } from "@/browser/listen.ts";
import { chime, wakeSound } from "@/browser/sounds.ts";
import { showTabAlert } from "@/browser/tab_alert.ts";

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
  const { path, doneRound, words } = props;
  const isCalled = useSignal(props.isCalled);
  useEffect(() => {
    let { version } = props;
    if (!version) return;
    const message = async (latest: string): Promise<void> => {
      if (latest === version) return;
      const answer = await fetch(path, {
        headers: { accept: "application/json" },
      }).catch(() => undefined);
      if (!answer?.ok) return;
      const { phase, round, game } = await answer.json();
      version = latest;
      isCalled.value = phase === "playing" && round > doneRound &&
        game !== null;
    };
    // A hidden tab holds no stream, because a browser allows a site only a few.
    let close: (() => void) | undefined;
    const follow = (): void => {
      close?.();
      close = document.hidden ? undefined : openEventStream(`${path}/events`, {
        events: { message },
        onError() {},
      });
    };
    follow();
    return listen({ visibilitychange: follow, click: wakeSound });
  }, []);
  useSignalEffect(() => {
    if (!isCalled.value) return;
    if (!props.isSoundOff) chime();
    return showTabAlert(words.called);
  });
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
