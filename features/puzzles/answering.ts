import { openCell } from "../../engine/match/aim.ts";
import {
  type Attempt,
  attemptPuzzle,
  type Puzzle,
} from "../../engine/puzzles/puzzle.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import { receiptFor } from "../../server/games/receipts.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { countOne } from "../owner/counts.ts";
import { type BankEntry, bankPuzzle } from "./bank.ts";
import { chooseNext } from "./choosing.ts";
import { hasId, withIds } from "./id_set.ts";
import { afterContest } from "./rating.ts";
import {
  type LatestAttempt,
  puzzleRating,
  type PuzzleRecord,
  ratePuzzle,
  readPuzzleRecord,
  savePuzzleRecord,
} from "./storage.ts";

const ATTEMPTS_KEPT = 8;
/** How many of a player's past ratings are kept. */
export const HISTORY_KEPT = 100;

/** A puzzle as it stands for one player. */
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
   * Names the position that the next shot is fired in, for a form to send back.
   */
  stage: string;
}

/**
 * A puzzle with the player's latest attempt; to try it `again`, without one
 * that has ended.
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

/**
 * Fires at a cell of a puzzle, or without one gives up. After an attempt has
 * ended this begins another; only the first is rated. With a `stage`, it
 * refuses if the puzzle has moved on from that.
 */
export function answerPuzzle(
  visit: Visit,
  id: string,
  { target, stage }: { target?: string; stage?: string },
): Promise<PuzzleView> {
  const { player, services } = visit;
  const receipt = receiptFor(player, visit.key);
  return transactAs(visit, `puzzles ${player}`, async (transaction) => {
    const before = await readPuzzleRecord(visit, transaction);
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
    if (stage !== undefined && stage !== current) {
      throw new Refusal({ reason: "game_changed.puzzle" });
    }

    const latest: LatestAttempt = {
      id: puzzle.id,
      ...target === undefined
        ? { cells, isShown: true }
        : { cells: [...cells, aimedCell(puzzle.rules, attempt.shots, target)] },
      receipt,
    };
    // Counted as a game, whose limit has room for a whole school.
    if (before.attempts.length === 0) {
      services.limits.countNewGame(
        visit.address,
      );
    }
    const others = before.attempts.filter((it) => it.id !== puzzle.id);
    let record = {
      ...before,
      attempts: [latest, ...others].slice(0, ATTEMPTS_KEPT),
    };
    const { solved } = viewPuzzle(record, id).attempt;
    if (solved !== null && !hasId(before.seen, puzzle.id)) {
      record = await rated(visit, record, puzzle, solved);
      latest.change = shownRating(record) - shownRating(before);
      countOne(services, transaction, "puzzles");
      transaction.afterCommit(() =>
        ratePuzzle(services, puzzle, before.rating, solved)
      );
    }
    // A first attempt that is under way is the one to come back to.
    if (!hasId(record.seen, puzzle.id)) record.next = puzzle.id;
    savePuzzleRecord(transaction, player, record);
    return viewPuzzle(record, id);
  });
}

/** A player's rating as they see it. */
export function shownRating({ rating }: PuzzleRecord): number {
  return Math.round(rating.rating);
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
  visit: Visit,
  before: PuzzleRecord,
  entry: BankEntry,
  isSolved: boolean,
): Promise<PuzzleRecord> {
  const rating = afterContest(
    before.rating,
    await puzzleRating(visit.services, entry),
    isSolved,
  );
  const record = {
    ...before,
    rating,
    history: [...before.history, Math.round(rating.rating)].slice(
      -HISTORY_KEPT,
    ),
    seen: withIds(before.seen, entry.id),
    solved: isSolved ? withIds(before.solved, entry.id) : before.solved,
  };
  return { ...record, next: await chooseNext(visit, record) };
}
