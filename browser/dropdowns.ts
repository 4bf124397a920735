/**
 * Closes open dropdowns after a click outside them, or on one of their form
 * buttons. If that click was on the board, it does not fire a shot.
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

export function openDropdowns(): NodeListOf<Element> {
  return document.querySelectorAll("details[name][open]");
}
