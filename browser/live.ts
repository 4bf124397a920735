import { openEventStream } from "@/browser/event_stream.ts";
import { catchUp, whenIdle } from "@/browser/outbox.ts";
import { liveVersion, pageState, presence } from "@/browser/signals.ts";

let wasOpponentHere = false;

/**
 * Keeps the page up to date from an event stream. Returns the function that
 * stops.
 */
export function followUpdates(url: string): () => void {
  const close = openEventStream(url, {
    events: { message: noteVersion, presence: notePresence },
    onError(wasRefused): void {
      noteDisconnected();
      if (wasRefused) catchUp();
    },
  });
  return () => {
    close();
    noteDisconnected();
  };
}

function noteVersion(version: string): void {
  liveVersion.value = version;
  // The event may be about this page's own move, whose answer is still on its
  // way.
  whenIdle(() => {
    if (liveVersion.peek() !== pageState.peek()?.live?.version) catchUp();
  });
}

function notePresence(state: string): void {
  // An opponent without script never opens a stream, and must not be shown as
  // away.
  wasOpponentHere ||= state === "here";
  if (wasOpponentHere) presence.value = state;
}

function noteDisconnected(): void {
  liveVersion.value = undefined;
  presence.value = undefined;
}
