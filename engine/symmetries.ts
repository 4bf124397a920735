import type { Cell } from "./cell.ts";
import { lastCell, type Layout, placementBetween } from "./placement.ts";

/** The ways to turn or mirror a square board, numbered from 0, which leaves it as it is. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

/** Where one of those takes a cell. Its bit 2 mirrors x, 4 mirrors y, and 1 then swaps the two. */
export function transformCell(
  { x, y }: Cell,
  size: number,
  symmetry: number,
): Cell {
  const column = symmetry & 2 ? size - 1 - x : x;
  const row = symmetry & 4 ? size - 1 - y : y;
  return symmetry & 1 ? { x: row, y: column } : { x: column, y: row };
}

/** Where it takes a fleet. */
export function transformLayout(
  layout: Layout,
  size: number,
  symmetry: number,
): Layout {
  return layout.map((ship) => {
    const [first, last] = [ship, lastCell(ship)]
      .map((end) => transformCell(end, size, symmetry))
      .sort((a, b) => a.x - b.x || a.y - b.y);
    return placementBetween(first, last);
  });
}
