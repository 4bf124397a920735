// Adds finished attempts to the day's chart and to the player's streak.

import { project } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import {
  hasDay,
  noteDay,
  readTotals,
  updateTotals,
} from "@/features/player/mod.ts";
import {
  boardOf,
  type DailyBoard,
  dailyFleet,
  flagTable,
  scoreTable,
} from "@/features/today/daily_store.ts";
import { dayNumber } from "@/server/days.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { barSuccessors, erasedPlayer } from "@/server/games/bars.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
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
  if (!board || !hasEnded || !isInTime(board, localTime(context))) return;
  const day = dayNumber(board.date);
  for (const { side, player } of playersIn(state)) {
    const isTheOneThatCounts = id ===
      await attemptId(
        { ...context, player },
        dailyFleet(board.date),
        transaction,
      );
    if (!isTheOneThatCounts) return;
    const view = project(state, side);
    const shots = hasWon(view) ? view.you.shots.length : undefined;
    if (shots) transaction.increment(scoreTable(board.date, shots));
    await noteDay(transaction, player, {
      day,
      hunt: { game: id, at: transaction.now(), shots },
    });
  }
}

/** Adds an attempt's aim to its day's result, if it is the one that counts. */
export async function noteAim(
  transaction: Transaction,
  { id, state }: LoadedGame,
  aim: number,
): Promise<void> {
  for (const { player } of playersIn(state)) {
    await updateTotals(transaction, player, ({ days = [] }) => {
      for (const { hunt } of days) if (hunt?.game === id) hunt.aim = aim;
    });
  }
}

/**
 * Takes an attempt out of the day's chart. Its day stays in the streak,
 * because linking devices forgets no day that was played.
 */
export async function discountAttempt(
  transaction: Transaction,
  { state }: LoadedGame,
): Promise<void> {
  const { date, isPractice } = boardOf(state.terms)!;
  const [{ side, player }] = playersIn(state);
  const view = project(state, side);
  const totals = await ifReadable(readTotals(transaction, player));
  const wasCounted = hasWon(view) && !isPractice && totals &&
    hasDay(totals.dailyRuns, dayNumber(date));
  if (wasCounted) {
    transaction.increment(scoreTable(date, view.you.shots.length), -1);
  }
}

/**
 * Whether an attempt that ends at this local time is ranked: it is no practice,
 * and it is the board's day or the next.
 */
export function isInTime(
  { date, isPractice }: DailyBoard,
  time: number,
): boolean {
  return !isPractice && dayNumber(time) <= dayNumber(date) + 1;
}

/** Keeps a player who erases their attempt from beginning another while it could still be ranked. */
export async function barErased(
  transaction: Transaction,
  change: Change,
): Promise<void> {
  const [board, player] = [
    boardOf(change.game.state.terms),
    erasedPlayer(change),
  ];
  if (!board || !player) return;
  const until = Date.parse(board.date) + flagTable.lifetime;
  await barSuccessors(transaction, player, dailyFleet(board.date), { until });
}
