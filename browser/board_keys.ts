let tabStop = 0;

function cellsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(".board :is(button, input)")];
}

/** Makes the board one tab stop, and returns the cell that it stops at. */
export function makeOneTabStop(root: ParentNode): HTMLElement | undefined {
  const focused = cellsIn(document).indexOf(
    document.activeElement as HTMLElement,
  );
  if (focused >= 0) tabStop = focused;
  const cells = cellsIn(root);
  cells.forEach((cell, index) => {
    const order = index === tabStop ? "0" : "-1";
    if (cell.getAttribute("tabindex") !== order) {
      cell.setAttribute("tabindex", order);
    }
  });
  // Screen readers pass the arrow keys on to a page only inside a grid.
  for (const board of root.querySelectorAll(".board")) {
    const isGrid = board.contains(cells[0] ?? null);
    if (!isGrid) board.removeAttribute("role");
    else if (!board.hasAttribute("role")) board.setAttribute("role", "grid");
  }
  return cells[tabStop];
}

/**
 * Handles the keyboard on a game's page. Arrows, Home and End move focus on the
 * board, a letter or digit opens the field for typing a cell, and Escape closes
 * it.
 */
export function steerFromBoard(event: KeyboardEvent): void {
  const cells = cellsIn(document);
  const at = cells.indexOf(event.target as HTMLElement);
  const size = Math.sqrt(cells.length);
  const x = at % size;
  const moves: Record<string, number> = {
    ArrowLeft: x ? -1 : 0,
    ArrowRight: x < size - 1 ? 1 : 0,
    ArrowUp: -size,
    ArrowDown: size,
    Home: -x,
    End: size - 1 - x,
  };
  const target = event.target as HTMLElement;
  if (event.altKey || event.metaKey) return;
  if (event.key === "Escape") return closePanel(target);
  if (target.matches("[type=text], textarea, select")) return;
  if (at >= 0 && event.key in moves) {
    event.preventDefault();
    cells[at + moves[event.key]]?.focus();
  } else if (event.key === "Enter" && cells[at]?.matches("input")) {
    // In Salvo, Enter on a checkbox would submit the volley, so tick it
    // instead.
    event.preventDefault();
    cells[at].click();
  } else if (/^[\p{L}\p{N}]$/u.test(event.key) && !event.ctrlKey) {
    const isPlacing = !!cells[at]?.closest("#place");
    if (!(isPlacing && isRotateKey(event))) startTyping();
  }
}

/** R, or the key in its place on a keyboard that has no Latin letters. */
export function isRotateKey(
  { key, code, ctrlKey, metaKey }: KeyboardEvent,
): boolean {
  if (ctrlKey || metaKey) return false;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "r" : code === "KeyR";
}

/** Opens the field for typing without loading a page, which would drop what is chosen. */
export function followTypingLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("[data-opens-typing]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  link.closest("details")?.removeAttribute("open");
  startTyping();
}

/** Focuses the field during keydown, so that the key is typed into it. */
function startTyping(): void {
  const field = document.querySelector<HTMLInputElement>("[data-cell-input]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  field?.select();
}

function closePanel(from: HTMLElement): void {
  const panel = from.closest("details[open]");
  if (!panel) return;
  panel.removeAttribute("open");
  const isTyping = from.matches("[data-cell-input]");
  (isTyping ? makeOneTabStop(document) : panel.querySelector("summary"))
    ?.focus();
}
