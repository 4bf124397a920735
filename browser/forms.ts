import { enqueue } from "@/browser/outbox.ts";
import { onlyAims } from "@/browser/tap_twice.ts";
import { PAGE_KEY_PREFIX } from "@/browser/update.ts";

let wasOnBoard = false;

/** Sends a form that is marked `data-update` without loading a page. */
export function submitInPlace(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  const pressed = event.submitter as HTMLButtonElement | null;
  if (
    !form.hasAttribute("data-update") || pressed?.hasAttribute("formaction")
  ) {
    const key = form.querySelector<HTMLInputElement>("[name=key]");
    if (key?.value === PAGE_KEY_PREFIX) key.value = newKey();
    return;
  }
  event.preventDefault();
  const cell = pressed?.closest(".board") ? pressed.value : undefined;
  sendForm(form, pressed?.name ? { [pressed.name]: pressed.value } : {}, cell);
}

/** Queues a form with these fields added. `cell` is shown as busy meanwhile. */
export function sendForm(
  form: HTMLFormElement,
  fields: Record<string, string>,
  cell?: string,
): void {
  if (cell && onlyAims(form, cell)) return;
  const url = form.getAttribute("action")!;
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.delete("key");
  body.delete("aimed");
  const press = `${url} ${body}`;
  body.set("key", newKey());

  // The field is cleared at once for the next cell, and refilled if refused.
  const field = form.querySelector<HTMLInputElement>("[type=text]");
  const typed = field?.value;
  if (field) field.value = "";
  const onRefused = (): void => {
    if (!typed || field.value) return;
    field.value = typed;
    field.select();
  };
  enqueue({ url, body, press, cell, onRefused });
}

/**
 * Ignores the second click of a double click, because the first may have put
 * another button under the pointer. Two clicks on the board both count.
 */
export function dropSecondClick(event: MouseEvent): void {
  const control = (event.target as Element).closest("button, a");
  const isOnBoard = !!control?.closest(".board");
  if (event.detail > 1 && control && !(isOnBoard && wasOnBoard)) {
    event.preventDefault();
  }
  wasOnBoard = isOnBoard;
}

/** Follows a link that is marked `data-update` without loading a page. */
export function followInPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>(
    "a[data-update]",
  );
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  enqueue({ url: link.href, press: link.href });
}

function newKey(): string {
  return PAGE_KEY_PREFIX + crypto.getRandomValues(new Uint32Array(2));
}
