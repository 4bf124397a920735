import { openCell } from "../../engine/match/aim.ts";
import {
  type Attempt,
  attemptPuzzle,
  type Puzzle,
} from "../../engine/puzzles/puzzle.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import {
  hasReceipt,
  receiptFor,
  withReceipt,
} from "../../server/games/receipts.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { type BankEntry, bankPuzzle } from "./bank.ts";
import { chooseNext } from "./choosing.ts";
import { hasId, withIds } from "./id_set.ts";
import { afterContest } from "./rating.ts";
import {
  type LatestAttempt,
  puzzleRating,
  ratePuzzle,
  readSolver,
  saveSolver,
  type Solver,
} from "./storage.ts";

const ATTEMPTS_KEPT = 8;
const HISTORY_KEPT = 100;

/** A puzzle as it stands for one player. */
export interface PuzzleView {
  puzzle: BankEntry & Puzzle;
  solver: Solver;
  /** It holds the solution: send that only once `solved` is not null. */
  attempt: Attempt;
  cells: string[];
  isShown?: boolean;
  /** What the attempt did to the rating. */
  change?: number;
}

/**
 * A puzzle with the player's latest attempt; to try it `again`, without one
 * that has ended.
 */
export function viewPuzzle(
  solver: Solver,
  id: string | number,
  again = false,
): PuzzleView {
  const puzzle = bankPuzzle(id);
  const { cells = [], isShown, change } =
    solver.attempts.find((it) => it.id === puzzle.id) ?? {};
  const attempt = attemptPuzzle(puzzle, cells);
  if (isShown) attempt.solved = false;
  return again && attempt.solved !== null
    ? { puzzle, solver, attempt: attemptPuzzle(puzzle, []), cells: [] }
    : { puzzle, solver, attempt, cells, isShown, change };
}

/**
 * Fires at a cell of a puzzle, or without one gives up. After an attempt has
 * ended this begins another; only the first is rated.
 */
export function answerPuzzle(
  visit: Visit,
  id: string,
  target?: string,
): Promise<PuzzleView> {
  const { player, services } = visit;
  const receipt = receiptFor(player, visit.key);
  return transactAs(visit, `puzzles ${player}`, async (transaction) => {
    const before = await readSolver({ ...visit, isNew: false }, transaction);
    const { puzzle, attempt, cells } = viewPuzzle(before, id, true);
    const { receipts = "" } = before.attempts.find((it) =>
      it.id === puzzle.id
    ) ?? {};
    if (hasReceipt(receipts, receipt)) return viewPuzzle(before, id);

    const latest: LatestAttempt = {
      id: puzzle.id,
      ...target === undefined
        ? { cells, isShown: true }
        : { cells: [...cells, aimedCell(puzzle.rules, attempt.shots, target)] },
      receipts: withReceipt(receipts, receipt).slice(-20 * receipt.length),
    };
    if (before.attempts.length === 0) {
      services.limits.countNewGame(
        visit.address,
      );
    }
    const others = before.attempts.filter((it) => it.id !== puzzle.id);
    let solver = {
      ...before,
      attempts: [latest, ...others].slice(0, ATTEMPTS_KEPT),
    };
    const { solved } = viewPuzzle(solver, id).attempt;
    if (solved !== null && !hasId(before.seen, puzzle.id)) {
      solver = await rated(visit, solver, puzzle, solved);
      latest.change = shownRating(solver) - shownRating(before);
      transaction.afterCommit(() =>
        ratePuzzle(services, puzzle, before.rating, solved)
      );
    }
    saveSolver(transaction, player, solver);
    return viewPuzzle(solver, id);
  });
}

/** A player's rating as they see it. */
export function shownRating({ rating }: Solver): number {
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
  before: Solver,
  entry: BankEntry,
  isSolved: boolean,
): Promise<Solver> {
  const rating = afterContest(
    before.rating,
    await puzzleRating(visit.services, entry),
    isSolved,
  );
  const solver = {
    ...before,
    rating,
    history: [...before.history, Math.round(rating.rating)].slice(
      -HISTORY_KEPT,
    ),
    seen: withIds(before.seen, entry.id),
    solved: isSolved ? withIds(before.solved, entry.id) : before.solved,
  };
  return { ...solver, next: await chooseNext(visit, solver) };
}
