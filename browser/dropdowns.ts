/**
 * A press elsewhere closes a folded panel, and so does one that sends its form.
 * A press on a board that closes one does nothing else.
 */
export function closeDropdowns(event: MouseEvent): void {
  const pressed = event.target as Element;
  for (const fold of openDropdowns()) {
    const isDone = !fold.contains(pressed) ||
      pressed.closest("[data-update] button");
    if (isDone) fold.removeAttribute("open");
    if (event.detail > 0 && pressed.closest(".board")) event.preventDefault();
  }
}

/** The folded panels that are open, over whatever is beneath them. */
export function openDropdowns(): NodeListOf<Element> {
  return document.querySelectorAll("details[name][open]");
}
