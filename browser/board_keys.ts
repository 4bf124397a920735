let tabStop = 0;

function cellsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(".board button")];
}

/** Makes the board one tab stop, and returns the cell that it stops at. */
export function makeOneTabStop(root: ParentNode): HTMLElement | undefined {
  const focused = cellsIn(document).indexOf(
    document.activeElement as HTMLElement,
  );
  if (focused >= 0) tabStop = focused;
  const cells = cellsIn(root);
  cells.forEach((cell, index) => cell.tabIndex = index === tabStop ? 0 : -1);
  // As a grid, it gets the arrow keys from screen readers.
  cells[0]?.closest("table")?.setAttribute("role", "grid");
  return cells[tabStop];
}

/** Moves focus about the board with the arrow keys, Home and End. */
export function moveFocus(event: KeyboardEvent): void {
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
  if (at < 0 || event.altKey || event.metaKey || !(event.key in moves)) return;
  event.preventDefault();
  cells[at + moves[event.key]]?.focus();
}
