/**
 * A press elsewhere closes a folded panel, and so does one that sends its form.
 */
export function closeFolds({ target }: MouseEvent): void {
  const pressed = target as Element;
  for (const fold of document.querySelectorAll("details[name][open]")) {
    const isDone = !fold.contains(pressed) ||
      pressed.closest("[data-update] button");
    if (isDone) fold.removeAttribute("open");
  }
}
