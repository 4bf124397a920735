import { enqueue } from "@/browser/outbox.ts";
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
  const cells = pressed?.closest(".board") ? [pressed.value] : [];
  sendForm(form, pressed?.name ? { [pressed.name]: pressed.value } : {}, cells);
}

/** Queues a form with these fields added. `cells` are shown as busy meanwhile. */
export function sendForm(
  form: HTMLFormElement,
  fields: Record<string, string>,
  cells?: readonly string[],
): void {
  const body = fieldsOf(form);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  post(form, body, cells, emptyUntilRefused(form.querySelector("[type=text]")));
}

export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)] as string[][]);
}

/** Queues a post to a form's address, under a new idempotency key. */
export function post(
  form: HTMLFormElement,
  body: URLSearchParams,
  cells: readonly string[] | undefined,
  onRefused: () => void,
): void {
  const url = form.getAttribute("action")!;
  body.delete("key");
  const press = `${url} ${body}`;
  body.set("key", newKey());
  enqueue({ url, body, press, cells, onRefused });
}

/** Empties a field for the next square. Returns the function that puts its text back. */
export function emptyUntilRefused(field?: HTMLInputElement | null): () => void {
  const typed = field?.value;
  if (field) field.value = "";
  return () => {
    if (!typed || field.value) return;
    field.value = typed;
    field.select();
  };
}

/**
 * Ignores the second click of a double click, because the first may have put
 * another button under the pointer. Clicks on the board and on Fire all count.
 */
export function dropSecondClick(event: MouseEvent): void {
  // A click that a key has made is not part of a double click.
  if (event.detail === 0) return;
  const control = (event.target as Element).closest("button, a");
  const isOnBoard =
    (event.target as Element).closest(".board, #volley") !== null;
  if (event.detail > 1 && control && !(isOnBoard && wasOnBoard)) {
    event.preventDefault();
  }
  wasOnBoard = isOnBoard;
}

/**
 * Lifts the guards against a stray second click, if the page was reached by
 * Back or reload. No press led here, so the first one is meant.
 */
export function unguardIfReturned(): void {
  const [visit] = performance.getEntriesByType("navigation");
  if ((visit as PerformanceNavigationTiming)?.type === "navigate") return;
  for (const guarded of document.querySelectorAll(".guarded")) {
    for (const animation of guarded.getAnimations()) animation.finish();
  }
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
