const RETRY_MS = 2000;
// The server sends an event every 4 s, so a stream that is quiet for this long
// is dead.
const SILENCE_MS = 25_000;

interface StreamListeners {
  /** By event type, a function that is given each event's data. */
  events:
    & { message(data: string): void }
    & Record<string, (data: string) => void>;
  /**
   * Called when the connection is lost. `wasRefused` means that the server
   * answered with an error status.
   */
  onError(wasRefused: boolean): void;
}

/**
 * Opens a stream of server-sent events and keeps it open. Returns the function
 * that closes it.
 */
export function openEventStream(
  url: string,
  { events, onError }: StreamListeners,
): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  const reopenIn = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  };
  const open = (): void => {
    source?.close();
    source = new EventSource(url);
    reopenIn(SILENCE_MS);
    source.onmessage = () => reopenIn(SILENCE_MS);
    for (const [type, listener] of Object.entries(events)) {
      source.addEventListener(type, ({ data }) => listener(data));
    }
    source.onerror = () => {
      // Browsers reconnect by themselves, except after an error status.
      const wasRefused = source.readyState === source.CLOSED;
      if (wasRefused) reopenIn(RETRY_MS);
      onError(wasRefused);
    };
  };
  open();
  addEventListener("online", open);
  return () => {
    removeEventListener("online", open);
    clearTimeout(timer);
    source.close();
  };
}
