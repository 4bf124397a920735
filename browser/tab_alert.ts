import { listen } from "@/browser/listen.ts";
import { chime, wakeSound } from "@/browser/sounds.ts";

/**
 * Shows an alert in the tab's title and icon. Returns the function to undo it.
 */
export function showTabAlert(call: string): () => void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const [usual, mark] = [icon.href, `● ${call} · `];
  icon.href = "/icon-call.svg";
  document.title = mark + document.title;
  return () => {
    icon.href = usual;
    document.title = document.title.replace(mark, "");
  };
}

/** Lets a press on the page wake the sound, which a later call needs. */
export function prepareToCall(isSoundOff: boolean): (() => void) | undefined {
  return isSoundOff
    ? undefined
    : listen({ click: wakeSound, keydown: wakeSound });
}

/** Chimes, and shows the call in the tab's title. Returns the function that takes it away. */
export function callPlayer(words: string, isSoundOff: boolean): () => void {
  if (!isSoundOff) chime();
  return showTabAlert(words);
}
