// Makes a Solitaire by adding clues to a hidden fleet until a solver that never
// guesses can finish it. That solver uses only the steps of the level, so the
// puzzle has one solution and the right difficulty.

import { customRules } from "../custom_rules.ts";
import { placementCells, randomLayout } from "../placement.ts";
import { pick, type Random, secureRandom } from "../random.ts";
import { nameOfCell } from "../solver/knowledge.ts";
import { BLANK, blankAmong, gridOf } from "./grid.ts";
import {
  gradeSolitaire,
  LEVEL_FLEETS,
  rulesUpTo,
  SOLITAIRE_LEVELS,
  type SolitaireLevel,
} from "./levels.ts";
import { type Piece, pieceAt, type Solitaire } from "./puzzle.ts";
import { reasonOut } from "./step.ts";

// A ship's piece says more than water does, so fewer of them are needed.
const SHARE_OF_SHIP_PIECES = 0.75;

// A fleet is dropped if it needs more given squares than this, or turns out too easy this often.
const MOST_GIVEN = 8;
const MOST_TOO_EASY = 4;

/**
 * A puzzle that needs the steps of its level and no guess, and so has one
 * solution.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeSolitaire } from "@/engine/mod.ts";
 *
 * assert.equal(makeSolitaire("easy").size, 6);
 * ```
 */
export function makeSolitaire(
  level: SolitaireLevel,
  random: Random = secureRandom,
): Solitaire {
  if (!SOLITAIRE_LEVELS.includes(level)) {
    throw new RangeError(
      `Unknown level "${level}": use ${SOLITAIRE_LEVELS.join(", ")}`,
    );
  }
  while (true) {
    const puzzle = tryOneFleet(level, random);
    if (puzzle) return puzzle;
  }
}

/**
 * Hides a fleet, and gives away a square each time that the level's steps get
 * stuck. A square is held back if the level below could finish with it.
 */
function tryOneFleet(
  level: SolitaireLevel,
  random: Random,
): Solitaire | undefined {
  const { size, ships } = LEVEL_FLEETS[level];
  const pieces = new Map<number, Piece>();
  const lines = {
    rows: new Array(size).fill(0),
    columns: new Array(size).fill(0),
  };
  for (const ship of randomLayout(customRules(size, ships, false), random)) {
    const cells = placementCells(ship).map(({ x, y }) => {
      lines.rows[y]++;
      lines.columns[x]++;
      return y * size + x;
    });
    for (const cell of cells) pieces.set(cell, pieceAt(cells, cell));
  }

  let puzzle: Solitaire = { size, ships: [...ships], ...lines, given: {} };
  let grid = gridOf(puzzle);
  let tooEasy = 0;
  while (Object.keys(puzzle.given).length < MOST_GIVEN) {
    const wantsShip = Object.keys(puzzle.given).length === 0 ||
      random() < SHARE_OF_SHIP_PIECES;
    const cell = pick(
      blankAmong(grid, [...grid.marks.keys()]).filter((it) =>
        pieces.has(it) === wantsShip
      ),
      random,
    );
    const next: Solitaire = {
      ...puzzle,
      given: {
        ...puzzle.given,
        [nameOfCell(cell, size)]: pieces.get(cell) ?? "water",
      },
    };
    const further = reasonOut(
      gridOf(next, grid.marks.join("")),
      rulesUpTo(level),
    );
    if (further.marks.includes(BLANK)) [puzzle, grid] = [next, further];
    else if (gradeSolitaire(next) === level) return next;
    else if (++tooEasy === MOST_TOO_EASY) return undefined;
  }
}
