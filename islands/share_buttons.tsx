import { useEffect } from "preact/hooks";
import { enhance } from "../browser/fragment.ts";
import { listen } from "../browser/listen.ts";

/** Works the Copy and Share buttons of every `Copyable`. */
export default function ShareButtons(): null {
  useEffect(() => enhance(document), []);
  useEffect(() => listen({ click: passOn }), []);
  return null;
}

async function passOn({ target }: MouseEvent): Promise<void> {
  if (!(target instanceof HTMLButtonElement)) return;
  const field = target.closest("[data-copyable]")?.querySelector("textarea");
  if (!field) return;
  if (target.name === "share") {
    // It rejects when the player closes the share sheet, which is no fault.
    return navigator.share({ text: field.value }).catch(() => {});
  }
  // The clipboard API is missing on plain HTTP; a selection still copies.
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.select();
    if (!document.execCommand("copy")) return;
  }
  target.textContent = target.value;
}
