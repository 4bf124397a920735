import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { possibleBerths } from "../solver/berths.ts";
import {
  gatherKnowledge,
  nameOfCell,
  numberOfCell,
} from "../solver/knowledge.ts";
import { Cornering } from "./corner.ts";
import {
  countCrossings,
  type HidingPlace,
  hidingPlaces,
} from "./hiding_places.ts";

/**
 * The rated kinds: find a sure hit, the best shot, or the way to corner the
 * last ship.
 */
export const PUZZLE_KINDS = ["sure", "best", "corner"] as const;

/**
 * One kind of puzzle. `space` is an exercise from early in a game: find a
 * square with plenty of room.
 */
export type PuzzleKind = typeof PUZZLE_KINDS[number] | "space";

// In a `space` exercise, a cell is right if it has this share of the best one's
// room.
const ROOMY_ENOUGH = 0.85;

/** A position and what is asked of it. It is safe to send to the player. */
export interface Puzzle {
  kind: PuzzleKind;
  rules: Rules;
  shots: readonly Shot[];
}

/** A puzzle worked out. Never send it before the puzzle has been answered. */
export interface Solution {
  places: HidingPlace[];
  /** For each cell, row by row, how many of those placements cover it. */
  counts: number[];
  /** Every right cell. */
  answers: string[];
  /** In a `corner`, how many misses perfect play needs. */
  misses?: number;
}

export interface Attempt {
  /**
   * The puzzle's own shots, followed in a `corner` by the player's.
   */
  shots: readonly Shot[];
  /** Null until the attempt has ended. */
  solved: boolean | null;
  /**
   * The solution to explain: of the position where a wrong shot was fired, or
   * else of the starting position.
   */
  solution: Solution;
  /** In a `corner`, the misses that are still allowed. */
  missesLeft?: number;
}

/** Works a puzzle out. */
export function solvePuzzle({ kind, rules, shots }: Puzzle): Solution {
  // Early in a game the layouts are too many to list, so each ship is placed
  // alone.
  const places = kind === "space"
    ? possibleBerths(gatherKnowledge(rules, shots)).flat().map((it) => [it])
    : hidingPlaces(rules, shots);
  const counts = countCrossings(rules, shots, places);
  const cellsWhere = (isRight: (cell: number) => boolean): string[] =>
    [...counts.keys()].filter((cell) => counts[cell] > 0 && isRight(cell)).map((
      cell,
    ) => nameOfCell(cell, rules.size));
  if (kind !== "corner") {
    const enough = Math.max(...counts) * (kind === "space" ? ROOMY_ENOUGH : 1);
    return {
      places,
      counts,
      answers: cellsWhere((cell) => counts[cell] >= enough),
    };
  }
  const cornering = new Cornering(places);
  const { misses } = cornering;
  return {
    places,
    counts,
    misses,
    answers: cellsWhere((cell) => cornering.answer(cell).misses === misses),
  };
}

/**
 * Judges an attempt's shots, which must be at open cells. A `corner` is lost
 * with the first shot after which the ship, which dodges, can force one miss
 * too many.
 */
export function attemptPuzzle(
  puzzle: Puzzle,
  cells: readonly string[],
): Attempt {
  const first = solvePuzzle(puzzle);
  if (puzzle.kind !== "corner") {
    const solved = cells.length > 0 ? first.answers.includes(cells[0]) : null;
    return { shots: puzzle.shots, solved, solution: first };
  }
  const shots = [...puzzle.shots];
  let solution = first;
  for (const cell of cells) {
    const missesLeft = solution.misses;
    if (!solution.answers.includes(cell)) {
      return { shots, solved: false, solution, missesLeft };
    }
    shots.push(worstAnswer({ ...puzzle, shots }, solution.places, cell));
    if (shots.at(-1)!.result === "sunk") {
      return { shots, solved: true, solution: first, missesLeft };
    }
    solution = solvePuzzle({ ...puzzle, shots });
  }
  // The ship always gives the worst reply, so the misses that perfect play
  // still needs are exactly the misses that are left.
  return { shots, solved: null, solution, missesLeft: solution.misses };
}

function worstAnswer(
  { rules, shots }: Puzzle,
  places: HidingPlace[],
  cell: string,
): Shot {
  const number = numberOfCell(cell, rules.size);
  if (!new Cornering(places).answer(number).isHit) {
    return { cell, result: "miss" };
  }
  const { afloat: [{ ship, length }], openHits } = gatherKnowledge(
    rules,
    shots,
  );
  if (openHits.size + 1 < length) return { cell, result: "hit" };
  const cells = [...openHits.keys(), number].sort((a, b) => a - b).map((it) =>
    nameOfCell(it, rules.size)
  );
  return { cell, result: "sunk", ship, cells };
}
