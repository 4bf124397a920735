import {
  type Attempt,
  attemptPuzzle,
  type Puzzle,
  solvePuzzle,
} from "@/engine/puzzles/puzzle.ts";
import { type BankEntry, bankPuzzle } from "@/features/puzzles/bank.ts";
import { progressIn } from "@/features/puzzles/sets.ts";
import {
  NEWCOMER,
  type PuzzleRecord,
  readPuzzleRecord,
} from "@/features/puzzles/store.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A puzzle with one player's attempt at it. */
export interface PuzzleView {
  puzzle: BankEntry & Puzzle;
  record: PuzzleRecord;
  /** It holds the solution: send that only once `solved` is not null. */
  attempt: Attempt;
  cells: string[];
  isShown?: boolean;
  /** What the attempt did to the rating, if it is the player's latest. */
  change?: number;
  /**
   * Identifies the current position. Forms send it, so a stale page is noticed.
   */
  stage: string;
}

/**
 * A puzzle with the player's latest attempt. With `again`, an attempt that has
 * ended is replaced by a fresh one.
 */
export function viewPuzzle(
  record: PuzzleRecord,
  id: string | number,
  again = false,
): PuzzleView {
  const puzzle = bankPuzzle(id);
  const { cells = [], isShown, change } =
    record.attempts.find((it) => it.id === puzzle.id) ?? {};
  const attempt = attemptPuzzle(puzzle, cells);
  if (isShown) attempt.solved = false;
  if (again && attempt.solved !== null) {
    return {
      puzzle,
      record,
      attempt: attemptPuzzle(puzzle, []),
      cells: [],
      stage: "again",
    };
  }
  const isLatest = record.attempts[0]?.id === puzzle.id;
  return {
    puzzle,
    record,
    attempt,
    cells,
    isShown,
    change: isLatest ? change : undefined,
    stage: cells.join(),
  };
}

/** A player's rating as they see it. */
export function shownRating({ rating }: PuzzleRecord): number {
  return Math.round(rating.rating);
}

/**
 * A puzzle as JSON. It includes the answers only once the attempt has ended.
 */
export function puzzleJson(
  { puzzle, record, attempt: { shots, solved } }: PuzzleView,
): object {
  const { misses, answers } = solvePuzzle(puzzle);
  return {
    puzzle: {
      id: String(puzzle.id),
      kind: puzzle.kind,
      ...rulesJson(puzzle.rules),
      shots,
      misses,
    },
    solved,
    rating: shownRating(record),
    answers: solved === null ? undefined : answers,
  };
}

/** How the player did at each of a date's three puzzles; undefined for those still to do. */
export async function puzzlesOn(
  context: RequestContext,
  date: string,
): Promise<(boolean | undefined)[]> {
  const record = await ifReadable(readPuzzleRecord(context)) ?? NEWCOMER;
  return progressIn(record, date).puzzles.map(({ isSolved }) => isSolved);
}
