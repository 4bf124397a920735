import { enqueue } from "./outbox.ts";
import { PAGE_KEY_PREFIX } from "./update.ts";

/** Sends a form that is marked `data-update` without loading a page. */
export function submitInPlace(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (!form.hasAttribute("data-update")) return;
  event.preventDefault();
  const pressed = event.submitter as HTMLButtonElement | null;
  const url = pressed?.getAttribute("formaction") ??
    form.getAttribute("action")!;
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  if (pressed?.name) body.set(pressed.name, pressed.value);
  body.delete("key");
  const press = `${url} ${body}`;
  body.set("key", PAGE_KEY_PREFIX + crypto.getRandomValues(new Uint32Array(2)));

  // The field is cleared at once for the next cell, and refilled if refused.
  const field = form.querySelector<HTMLInputElement>("[type=text]");
  const typed = field?.value ?? "";
  if (field) field.value = "";
  enqueue({
    url,
    body,
    press,
    cell: pressed?.closest(".board") ? pressed.value : undefined,
    onRefused(): void {
      if (field) field.value ||= typed;
    },
  });
}
