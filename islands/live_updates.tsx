import { computed, effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { catchUp } from "../browser/outbox.ts";
import { liveStamp, shown } from "../browser/signals.ts";

const RETRY_MS = 2000;

const streamUrl = computed(() => shown.value?.live?.url);

/** Listens for the other side's moves, and fetches the game when it is behind. */
export default function LiveUpdates(): null {
  useEffect(
    () => effect(() => streamUrl.value ? connect(streamUrl.value) : undefined),
    [],
  );
  return null;
}

function connect(url: string): () => void {
  let events: EventSource;
  let retry: ReturnType<typeof setTimeout>;
  const open = (): void => {
    events = new EventSource(url);
    events.onmessage = ({ data }) => {
      liveStamp.value = data;
      if (data !== shown.peek()?.live?.stamp) catchUp();
    };
    events.onerror = () => {
      liveStamp.value = undefined;
      // Browsers reconnect by themselves, except after an error status.
      if (events.readyState === events.CLOSED) {
        retry = setTimeout(open, RETRY_MS);
      }
    };
  };
  open();
  return () => {
    clearTimeout(retry);
    events.close();
  };
}
