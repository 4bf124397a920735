import { useEffect } from "preact/hooks";
import { enhance } from "@/browser/fragment.ts";
import { listen } from "@/browser/listen.ts";

const COPIED_SHOWN_MS = 3000;

/** Handles the Copy and Share buttons of every `ShareControls`. */
export default function ShareButtons(): null {
  useEffect(() => enhance(document), []);
  useEffect(() => listen({ click: copyOrShare }), []);
  return null;
}

async function copyOrShare(event: MouseEvent): Promise<void> {
  const target = (event.target as Element).closest("button");
  const holder = target?.closest<HTMLElement>("[data-passes]");
  if (!target || !holder) return;
  const { passes: text = "", copied = "" } = holder.dataset;
  if (target.name === "share" && "share" in navigator) {
    // It rejects when the player closes the share sheet, which is not an error.
    return navigator.share({ text }).catch(() => {});
  }
  // The clipboard API is missing on plain HTTP; a selection still copies.
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = holder.appendChild(document.createElement("textarea"));
    field.value = text;
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    target.focus();
    if (!isCopied) return;
  }
  if (target.textContent === copied) return;
  const label = [...target.childNodes];
  target.textContent = copied;
  setTimeout(() => target.replaceChildren(...label), COPIED_SHOWN_MS);
}
