import { useEffect } from "preact/hooks";

const RETRY_MS = 2000;

/** Listens for the other side's moves, and tells Helm when the page is stale. */
export default function Live({ url }: { url: string }): null {
  useEffect(function listen() {
    const events = new EventSource(url);
    const { classList } = document.documentElement;
    events.onmessage = ({ data }) => {
      classList.add("live");
      if (data !== document.getElementById("game")!.dataset.stamp) {
        dispatchEvent(new Event("stale"));
      }
    };
    events.onerror = () => {
      classList.remove("live");
      // Browsers reconnect by themselves, except after an error status.
      if (events.readyState === events.CLOSED) setTimeout(listen, RETRY_MS);
    };
  }, []);
  return null;
}
