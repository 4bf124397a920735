type Events = WindowEventMap & Pick<DocumentEventMap, "visibilitychange">;
type Listeners = {
  [Type in keyof Events]?: (event: Events[Type]) => void;
};

/** Adds listeners to the window, and gives the function that removes them. */
export function listen(listeners: Listeners): () => void {
  const stop = new AbortController();
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, listener as EventListener, { signal: stop.signal });
  }
  return () => stop.abort();
}
