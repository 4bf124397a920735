import type { Cell } from "./cell.ts";
import { lastCell, type Layout, placementBetween } from "./placement.ts";

/** The eight rotations and reflections of a square board. 0 changes nothing. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * Applies a symmetry to a cell. Bit value 2 mirrors x, 4 mirrors y, and 1 then
 * swaps x and y.
 */
export function transformCell(
  { x, y }: Cell,
  size: number,
  symmetry: number,
): Cell {
  const column = symmetry & 2 ? size - 1 - x : x;
  const row = symmetry & 4 ? size - 1 - y : y;
  return symmetry & 1 ? { x: row, y: column } : { x: column, y: row };
}

/** Applies a symmetry to a whole fleet. */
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
