/**
 * A press elsewhere closes a folded panel, and opening one for typing focuses
 * its field.
 */
export function closeFolds({ target }: MouseEvent): void {
  const pressed = target as Element;
  for (const fold of document.querySelectorAll("details[name][open]")) {
    if (!fold.contains(pressed)) fold.removeAttribute("open");
  }
  const field = pressed.closest("summary")?.parentElement?.querySelector<
    HTMLElement
  >("[data-cell-input]");
  // The panel opens only after this event.
  if (field) setTimeout(() => field.focus());
}
