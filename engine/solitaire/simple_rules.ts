// The steps that need a look at only one line, or at one piece.

import type { Berth } from "../solver/berths.ts";
import {
  BLANK,
  blankAmong,
  cornersOf,
  type Grid,
  markBeside,
  needOf,
  neighbour,
  runsIn,
  SEA,
  SHIP,
} from "./grid.ts";
import type { Piece } from "./puzzle.ts";
import type { Rule } from "./step.ts";

// The way in which a ship goes on from each kind of end.
const ONWARDS: Partial<Record<Piece, [number, number]>> = {
  top: [0, 1],
  bottom: [0, -1],
  left: [1, 0],
  right: [-1, 0],
};

/** A line that has all its ship squares is otherwise water. */
export const fullLine: Rule = (grid) => {
  for (let line = 0; line < grid.lines.length; line++) {
    if (needOf(grid, line) !== 0) continue;
    const cells = blankAmong(grid, grid.lines[line].cells);
    if (cells.length > 0) {
      return { kind: "full-line", cells, mark: SEA, focus: cells, line };
    }
  }
};

/** A line that needs all its blank squares has ships on them. */
export const neededLine: Rule = (grid) => {
  for (let line = 0; line < grid.lines.length; line++) {
    const need = needOf(grid, line);
    if (need <= 0) continue;
    const cells = blankAmong(grid, grid.lines[line].cells);
    if (cells.length === need) {
      return { kind: "needed-line", cells, mark: SHIP, focus: cells, line };
    }
  }
};

/** A ship goes on from its end. */
export const endPiece: Rule = (grid) => {
  for (const [cell, piece] of grid.given) {
    const onwards = ONWARDS[piece];
    if (onwards && markBeside(grid, cell, ...onwards) === BLANK) {
      return {
        kind: "end-piece",
        cells: [neighbour(grid, cell, ...onwards)],
        mark: SHIP,
        focus: [cell],
      };
    }
  }
};

/** A ship goes on from both sides of its middle, once it is clear which way it lies. */
const middlePiece: Rule = (grid) => {
  for (const [cell, piece] of grid.given) {
    if (piece !== "middle") continue;
    for (const [dx, dy] of [[1, 0], [0, 1]]) {
      const liesThisWay = [-1, 1].some((side) =>
        markBeside(grid, cell, side * dx, side * dy) === SHIP ||
        markBeside(grid, cell, side * dy, side * dx) === SEA
      );
      const cells = blankAmong(
        grid,
        [-1, 1].map((side) => neighbour(grid, cell, side * dx, side * dy)),
      );
      if (liesThisWay && cells.length > 0) {
        return { kind: "middle-piece", cells, mark: SHIP, focus: [cell] };
      }
    }
  }
};

/** Ships never touch, so the squares round one are water, unless it may still grow there. */
export const aroundShip: Rule = (grid) => {
  for (const run of runsIn(grid)) {
    const cells = blankAmong(grid, run.around).filter((cell) =>
      !mayGrowInto(grid, run, cell)
    );
    if (cells.length > 0) {
      return { kind: "around", cells, mark: SEA, focus: [...run.cells] };
    }
  }
};

function mayGrowInto(grid: Grid, { cells }: Berth, cell: number): boolean {
  if (cells.some((it) => cornersOf(grid, it).includes(cell))) return false;
  const end = cell < cells[0] ? cells[0] : cells[cells.length - 1];
  const piece = grid.given.get(end);
  if (!piece || piece === "middle") return true;
  const onwards = ONWARDS[piece];
  return onwards !== undefined && neighbour(grid, end, ...onwards) === cell;
}

/** All of these, in the order in which a hint tries them. */
export const SIMPLE_RULES = [
  fullLine,
  endPiece,
  aroundShip,
  middlePiece,
  neededLine,
];
