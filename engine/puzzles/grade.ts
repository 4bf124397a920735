// Which positions make puzzles that a person can reason out, and how hard each
// is likely to be.

import { countLayouts } from "../solver/count_layouts.ts";
import { gatherKnowledge, unknownCells } from "../solver/knowledge.ts";
import { teaches } from "./exercises.ts";
import { hidingPlaces } from "./hiding_places.ts";
import {
  type Puzzle,
  type PuzzleKind,
  type Solution,
  solvePuzzle,
} from "./puzzle.ts";

/**
 * The most hiding places that a puzzle may have, by the number of ships afloat.
 */
const MOST_PLACES = [0, 11, 8];
// With fewer open cells, guessing would be too easy.
const FEWEST_OPEN_CELLS = 25;
const MOST_CORNER_PLACES = 10;
const MOST_MISSES = 3;
/**
 * In a "best" puzzle, the answer must be this much likelier than the runner-up.
 */
const CLEAR_LEAD = 1.25;

const BASE = { sure: 500, best: 540, corner: 600 };

/**
 * The starting difficulty rating of a puzzle; undefined if the position does
 * not make a good one.
 */
export function gradePuzzle(puzzle: Puzzle): number | undefined {
  const { kind, rules, shots } = puzzle;
  if (kind === "space") {
    return teaches("too-dense", puzzle) ? 50 * shots.length : undefined;
  }
  const knowledge = gatherKnowledge(rules, shots);
  const ships = knowledge.afloat.length;
  const isLate = ships > 0 && ships < MOST_PLACES.length &&
    (kind !== "corner" || ships === 1);
  if (!isLate || unknownCells(knowledge).length < FEWEST_OPEN_CELLS) {
    return undefined;
  }
  // Counting layouts is far quicker than listing them. Two ships of one length
  // count twice.
  if (countLayouts(rules, shots).total > 2 * MOST_PLACES[ships]) {
    return undefined;
  }
  const { length: places } = hidingPlaces(rules, shots);
  if (places > (kind === "corner" ? MOST_CORNER_PLACES : MOST_PLACES[ships])) {
    return undefined;
  }
  const solution = solvePuzzle(puzzle);
  if (!isClearCut(kind, solution)) return undefined;

  const { counts, answers, misses = 0 } = solution;
  const wrongShare = 1 - answers.length / counts.filter(Boolean).length;
  // With no hit to start from, the whole sea has to be searched.
  const search = knowledge.openHits.size === 0 ? 260 : 0;
  return Math.round(
    BASE[kind] + 130 * Math.log2(places) + 200 * wrongShare + search +
      280 * (ships - 1) + 140 * misses,
  );
}

function isClearCut(
  kind: PuzzleKind,
  { places, counts, answers, misses = 0 }: Solution,
): boolean {
  const [most, next = 0] = [...new Set(counts)].sort((a, b) => b - a);
  if (places.length < 2) return false;
  if (kind === "sure") return most === places.length && answers.length <= 3;
  if (most === places.length) return false;
  return kind === "best"
    ? most >= 3 && most >= CLEAR_LEAD * next && answers.length <= 2
    : misses <= MOST_MISSES && places.length >= 3 &&
      3 * answers.length <= counts.filter(Boolean).length;
}
