// The steps that ask where the ships that are left could lie.

import { allBerths, type Berth } from "../solver/berths.ts";
import {
  blankAmong,
  finishedShips,
  type Grid,
  needOf,
  runsIn,
  SEA,
  SHIP,
} from "./grid.ts";
import { agreesWithGiven } from "./puzzle.ts";
import type { Rule } from "./step.ts";

/** The ships of one length that are not finished, and the places that they could have. */
interface ShipsLeft {
  length: number;
  count: number;
  places: Berth[];
}

// Several rules ask this of the same grid.
const knownShipsLeft = new WeakMap<Grid, ShipsLeft[]>();

/** For each length in the fleet, longest first. A count is negative if too many are finished. */
export function shipsLeft(grid: Grid): ShipsLeft[] {
  const known = knownShipsLeft.get(grid);
  if (known) return known;
  const { size, ships } = grid.puzzle;
  const finished = finishedShips(grid);
  const needs = grid.lines.map((_, line) => needOf(grid, line));
  const left = [...new Set(ships)].sort((a, b) => b - a).map((length) => {
    const count = ships.filter((it) => it === length).length -
      finished.filter(({ cells }) => cells.length === length).length;
    const places = count > 0
      ? allBerths(size, length).filter((it) =>
        canHoldShip(grid, needs, it) && !finished.includes(it)
      )
      : [];
    return { length, count, places };
  });
  knownShipsLeft.set(grid, left);
  return left;
}

function canHoldShip(
  { marks, given }: Grid,
  needs: number[],
  berth: Berth,
): boolean {
  let added = 0;
  for (let step = 0; step < berth.cells.length; step++) {
    const mark = marks[berth.cells[step]];
    if (mark === SHIP) continue;
    if (mark === SEA || needs[berth.firstCrossed + step] < 1) return false;
    added++;
  }
  return added <= needs[berth.line] &&
    berth.around.every((cell) => marks[cell] !== SHIP) &&
    agreesWithGiven(berth, given);
}

function longestLeft(grid: Grid): ShipsLeft | undefined {
  return shipsLeft(grid).find(({ count }) => count > 0);
}

/** A run that is as long as the longest ship left cannot grow. */
export const longestRun: Rule = (grid) => {
  const { length } = longestLeft(grid) ?? {};
  for (const run of runsIn(grid)) {
    const cells = run.cells.length === length
      ? blankAmong(grid, run.around)
      : [];
    if (cells.length > 0) {
      return {
        kind: "longest-run",
        cells,
        mark: SEA,
        focus: [...run.cells],
        length,
      };
    }
  }
};

/** If the longest ships left have only one place each, they lie there. */
export const onlyPlace: Rule = (grid) => {
  const { length, count, places = [] } = longestLeft(grid) ?? {};
  const cells = places.length === count
    ? blankAmong(grid, places.flatMap((it) => it.cells))
    : [];
  if (cells.length > 0) {
    return { kind: "only-place", cells, mark: SHIP, focus: cells, length };
  }
};

/**
 * A square is a ship if the ships of one length cannot avoid it, and water if
 * they cannot avoid touching it.
 */
export const unavoidableSquare: Rule = (grid) => {
  for (const { length, count, places } of shipsLeft(grid)) {
    if (places.length === 0) continue;
    const unavoidable = (part: "cells" | "around"): number[] =>
      blankAmong(grid, [
        ...new Set(places.slice(0, count).flatMap((it) => it[part])),
      ])
        .filter((cell) =>
          places.filter((it) => !it[part].includes(cell)).length < count
        );
    const [shared, touched] = [unavoidable("cells"), unavoidable("around")];
    if (shared.length + touched.length === 0) continue;
    const focus = [...new Set(places.flatMap((it) => it.cells))];
    return shared.length > 0
      ? { kind: "shared-square", cells: shared, mark: SHIP, focus, length }
      : { kind: "touched-square", cells: touched, mark: SEA, focus, length };
  }
};

/** A square that none of the ships left can cover is water. */
export const noRoom: Rule = (grid) => {
  const covered = new Set(
    shipsLeft(grid).flatMap(({ places }) =>
      places.flatMap(({ cells }) => cells)
    ),
  );
  const cells = blankAmong(grid, [...grid.marks.keys()]).filter((cell) =>
    !covered.has(cell)
  );
  if (cells.length > 0) {
    return { kind: "no-room", cells, mark: SEA, focus: cells };
  }
};
