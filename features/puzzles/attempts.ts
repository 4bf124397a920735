import { openCell } from "@/engine/match/fire.ts";
import {
  type Attempt,
  attemptPuzzle,
  type Puzzle,
  solvePuzzle,
} from "@/engine/puzzles/puzzle.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { countOne } from "@/features/admin/mod.ts";
import { noteDay } from "@/features/player/mod.ts";
import { type BankEntry, bankPuzzle } from "@/features/puzzles/bank.ts";
import { hasId, withIds } from "@/features/puzzles/id_set.ts";
import { chooseNext } from "@/features/puzzles/next_puzzle.ts";
import { afterContest } from "@/features/puzzles/rating.ts";
import { progressIn, puzzlesOf } from "@/features/puzzles/sets.ts";
import {
  type LatestAttempt,
  NEWCOMER,
  puzzleRating,
  type PuzzleRecord,
  ratePuzzle,
  readPuzzleRecord,
  recordTable,
} from "@/features/puzzles/store.ts";
import { dayNumber } from "@/server/days.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { hashIdempotencyKey } from "@/server/idempotency.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import type { Transaction } from "@/server/store/transaction.ts";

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

const ATTEMPTS_KEPT = 8;
/** How many of a player's past ratings are kept. */
export const HISTORY_KEPT = 100;

/**
 * Fires at a cell of a puzzle, or gives up if there is no `target`. After an
 * attempt has ended this starts another, but only the first is rated. An
 * exercise in a lesson is never rated. A `stage` from an earlier attempt is
 * refused.
 */
export function answerPuzzle(
  context: RequestContext,
  id: string,
  { target, stage, isExercise }: {
    target?: string;
    stage?: string;
    isExercise?: boolean;
  },
): Promise<PuzzleView> {
  const { player, services } = context;
  const receipt = hashIdempotencyKey(player, context.idempotencyKey);
  return transactAs(context, recordTable(player), async (transaction) => {
    const before = await readPuzzleRecord(context, transaction);
    const { puzzle, attempt, cells, stage: current } = viewPuzzle(
      before,
      id,
      true,
    );
    if (
      before.attempts.some((it) =>
        it.id === puzzle.id && it.receipt === receipt
      )
    ) return viewPuzzle(before, id);
    // Quick taps are queued, so each carries the stage of the page before the
    // first.
    const isQueued = cells.length > 0 &&
      (stage === "again" || `${current},`.startsWith(stage ? `${stage},` : ""));
    if (stage !== undefined && stage !== current && !isQueued) {
      throw new Refusal({ reason: "game_changed.puzzle" });
    }

    const latest: LatestAttempt = {
      id: puzzle.id,
      ...target === undefined
        ? { cells, isShown: true }
        : { cells: [...cells, aimedCell(puzzle.rules, attempt.shots, target)] },
      receipt,
    };
    // A player's first puzzle counts against the limit on new games.
    if (before.attempts.length === 0) {
      services.limits.countNewGame(context.address);
    }
    const others = before.attempts.filter((it) => it.id !== puzzle.id);
    let record = {
      ...before,
      attempts: [latest, ...others].slice(0, ATTEMPTS_KEPT),
    };
    const { solved } = viewPuzzle(record, id).attempt;
    const isRated = !isExercise && puzzle.kind !== "space" &&
      !hasId(before.seen, puzzle.id);
    if (solved && isExercise) {
      record.cleared = withIds(before.cleared ?? "0", puzzle.id);
    }
    if (solved !== null && isRated) {
      record = await rated(context, record, puzzle, solved);
      latest.change = shownRating(record) - shownRating(before);
      countOne(transaction, "puzzles");
      transaction.afterCommit(() =>
        ratePuzzle(services, puzzle, before.rating, solved)
      );
    }
    // Until its first attempt ends, this stays the player's next puzzle.
    if (solved === null && isRated) record.next = puzzle.id;
    else if (solved !== null && record.next === puzzle.id) {
      record.next = await chooseNext(context, record);
    }
    if (solved !== null) {
      await keepStreakIfSetIsDone(context, transaction, record, puzzle.id);
    }
    transaction.set(recordTable(player), record);
    return viewPuzzle(record, id);
  });
}

/** Finishing a day's three puzzles, on that day or the next, keeps the streak. */
async function keepStreakIfSetIsDone(
  context: RequestContext,
  transaction: Transaction,
  record: PuzzleRecord,
  id: number,
): Promise<void> {
  const today = dayNumber(localTime(context));
  const day = [today, today - 1].find((it) => puzzlesOf(it).includes(id));
  if (day && puzzlesOf(day).every((it) => hasId(record.seen, it))) {
    const puzzles = puzzlesOf(day).filter((it) =>
      hasId(record.solved, it)
    ).length;
    await noteDay(transaction, context.player, { day, puzzles });
  }
}

function aimedCell(
  rules: Rules,
  shots: readonly Shot[],
  target: string,
): string {
  const cell = openCell(rules, shots, target);
  if (typeof cell !== "string") throw new Refusal(cell);
  return cell;
}

async function rated(
  context: RequestContext,
  before: PuzzleRecord,
  entry: BankEntry,
  isSolved: boolean,
): Promise<PuzzleRecord> {
  // One more answer barely moves a puzzle's rating, so a stale one is close
  // enough.
  const { mayBeStale: difficulty } = await puzzleRating(
    context.services,
    entry,
  );
  const rating = afterContest(before.rating, difficulty, isSolved);
  const record = {
    ...before,
    rating,
    history: [...before.history, Math.round(rating.rating)].slice(
      -HISTORY_KEPT,
    ),
    seen: withIds(before.seen, entry.id),
    solved: isSolved ? withIds(before.solved, entry.id) : before.solved,
  };
  return { ...record, next: await chooseNext(context, record) };
}
