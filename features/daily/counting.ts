// How attempts get into the chart and the streak.

import { project } from "../../engine/match/project.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { dayNumber } from "../../server/days.ts";
import { attemptId } from "../../server/games/attempts.ts";
import { type LoadedGame, playersIn } from "../../server/games/load.ts";
import type { Change } from "../../server/games/pointers.ts";
import { localTime, type Visit } from "../../server/services.ts";
import type { Transaction } from "../../server/store/transaction.ts";
import { addDay, removeDay, updateTotals } from "../record/totals.ts";
import { dailyFleet, markOn } from "./marks.ts";
import { boardOf, dailyKeys } from "./storage.ts";

/**
 * Counts an attempt that has just ended, if it is the player's ranked one, on
 * its day or the next.
 */
export async function countAttempt(
  visit: Visit,
  transaction: Transaction,
  { game: { id, state }, hasEnded }: Change,
): Promise<void> {
  const board = boardOf(state.terms);
  if (!board || !hasEnded || board.isPractice) return;
  const day = dayNumber(board.date);
  if (dayNumber(localTime(visit)) > day + 1) return;
  for (const { side, player } of playersIn(state)) {
    const stands = id ===
      await attemptId(
        { ...visit, player },
        dailyFleet(board.date),
        transaction,
      );
    if (!stands || await markOn(transaction, player, board.date)) return;
    const view = project(state, side);
    if (hasWon(view)) {
      transaction.increment(
        dailyKeys.scores(board.date, view.you.shots.length),
      );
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
        dailyKeys.scores(date, state.sides[side].facts.shots.length),
        -1,
      );
    }
  });
}
