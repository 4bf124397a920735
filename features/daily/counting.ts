// Adds finished attempts to the day's chart and to the player's streak.

import { project } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { flagOn } from "@/features/daily/flags.ts";
import { boardOf, dailyFleet, scoreTable } from "@/features/daily/store.ts";
import { addDay, removeDay, updateTotals } from "@/features/record/mod.ts";
import { dayNumber } from "@/server/days.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/**
 * Counts an attempt that has just ended, if it is the player's ranked one, on
 * its day or the next.
 */
export async function countAttempt(
  context: RequestContext,
  transaction: Transaction,
  { game: { id, state }, hasEnded }: Change,
): Promise<void> {
  const board = boardOf(state.terms);
  if (!board || !hasEnded || board.isPractice) return;
  const day = dayNumber(board.date);
  if (dayNumber(localTime(context)) > day + 1) return;
  for (const { side, player } of playersIn(state)) {
    const isTheOneThatCounts = id ===
      await attemptId(
        { ...context, player },
        dailyFleet(board.date),
        transaction,
      );
    if (!isTheOneThatCounts || await flagOn(transaction, player, board.date)) {
      return;
    }
    const view = project(state, side);
    if (hasWon(view)) {
      transaction.increment(scoreTable(board.date, view.you.shots.length));
    }
    await updateTotals(
      transaction,
      player,
      (totals) => addDay(totals, day, hasWon(view)),
    );
  }
}

/**
 * The inverse of `countAttempt`. Its player's totals say whether it was
 * counted.
 */
export async function discountAttempt(
  transaction: Transaction,
  { state }: LoadedGame,
): Promise<void> {
  const { date } = boardOf(state.terms)!;
  const [{ side, player }] = playersIn(state);
  await updateTotals(transaction, player, (totals) => {
    const wasCleared = removeDay(totals, dayNumber(date));
    if (wasCleared) {
      transaction.increment(
        scoreTable(date, state.sides[side].facts.shots.length),
        -1,
      );
    }
  });
}
