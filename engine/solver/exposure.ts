// A ship's exposure is the mean opening chance of its cells: high in the middle
// of the board, where hunters look first, and low along its edges.

import { type Layout, placementCells } from "../placement.ts";
import type { Rules } from "../rules.ts";
import { allBerths, chancesAlone } from "./berths.ts";

/** Each cell's chance on an empty board, ignoring that ships cannot overlap. */
export function openingChances({ size, fleet }: Rules): Float64Array {
  return chancesAlone(
    fleet.map(({ length }) => allBerths(size, length)),
    size * size,
  );
}

/** The exposure of a ship on these cells. */
export function exposureOf(
  cells: readonly number[],
  opening: ArrayLike<number>,
): number {
  return cells.reduce((sum, cell) => sum + opening[cell], 0) / cells.length;
}

/** The exposures of a fleet's ships, added up. */
export function fleetExposure(
  { size }: Rules,
  layout: Layout,
  opening: ArrayLike<number>,
): number {
  return layout.reduce(
    (sum, ship) =>
      sum + exposureOf(
        placementCells(ship).map(({ x, y }) => y * size + x),
        opening,
      ),
    0,
  );
}
