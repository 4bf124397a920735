let stop = 0;

function cells(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".board button")];
}

/** Makes the board one tab stop, and returns the cell that it stops at. */
export function rove(): HTMLElement | undefined {
  const all = cells();
  const focused = all.indexOf(document.activeElement as HTMLElement);
  if (focused >= 0) stop = focused;
  all.forEach((cell, index) => cell.tabIndex = index === stop ? 0 : -1);
  // As a grid, it gets the arrow keys from screen readers.
  all[0]?.closest("table")?.setAttribute("role", "grid");
  return all[stop];
}

/** Moves focus about the board with the arrow keys, Home and End. */
export function steer(event: KeyboardEvent): void {
  const all = cells();
  const at = all.indexOf(event.target as HTMLElement);
  const size = Math.sqrt(all.length);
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
  all[at + moves[event.key]]?.focus();
}
