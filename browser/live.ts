import { catchUp, whenIdle } from "./outbox.ts";
import { liveStamp, pageState, presence } from "./signals.ts";

const RETRY_MS = 2000;
// The server speaks every 4 s, so a stream that is quiet for longer is dead.
const SILENCE_MS = 25_000;

let wasHere = false;

/** Follows an event stream, and gives the function that lets it go. */
export function follow(url: string): () => void {
  let events: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  const close = (): void => {
    clearTimeout(timer);
    events?.close();
  };
  const reopenIn = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  };
  const open = (): void => {
    close();
    events = new EventSource(url);
    reopenIn(SILENCE_MS);
    events.onmessage = ({ data }) => {
      reopenIn(SILENCE_MS);
      liveStamp.value = data;
      // The event may be of this page's own move, whose answer is on its way.
      whenIdle(() => {
        if (liveStamp.peek() !== pageState.peek()?.live?.stamp) catchUp();
      });
    };
    events.addEventListener("presence", ({ data }) => {
      // Somebody who plays without script is never here, and so is never said
      // to be away.
      wasHere ||= data === "here";
      if (wasHere) presence.value = data;
    });
    events.onerror = () => {
      presence.value = undefined;
      liveStamp.value = undefined;
      // Browsers reconnect by themselves, except after an error status.
      if (events.readyState !== events.CLOSED) return;
      catchUp();
      reopenIn(RETRY_MS);
    };
  };
  open();
  addEventListener("online", open);
  return () => {
    removeEventListener("online", open);
    close();
    liveStamp.value = undefined;
    presence.value = undefined;
  };
}
