import { project } from "../../engine/match/project.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { DAY, dayNumber } from "../../server/days.ts";
import { playersIn } from "../../server/games/load.ts";
import type { Change } from "../../server/games/pointers.ts";
import type { GameView } from "../../server/games/view.ts";
import { localTime, type Visit } from "../../server/services.ts";
import type { Transaction } from "../../server/store/transaction.ts";
import { readFigures } from "../record/figures.ts";
import { addDay, updateTotals } from "../record/totals.ts";
import { dailyNumber } from "./calendar.ts";
import { DAILY } from "./kind.ts";
import { boardOf, dailyKeys } from "./storage.ts";

/** Honest play all but never needs fewer shots; docs/solver.md has the odds. */
export const FEWEST_CHARTED = 22;

/** How a finished attempt compares. */
export interface DailyResult {
  /** The first daily board is number 1. */
  number: number;
  /** Absent while the workers are too busy to say. */
  par?: number;
  /** How many players cleared the board in each number of shots. */
  scores: { shots: number; players: number }[];
  players: number;
  /** The share of the others who needed more shots, if that can be said. */
  betterThan?: number;
  streak: number;
  /** Zero if a newer board is already out. */
  secondsToNext: number;
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  visit: Visit,
  view: GameView,
): Promise<DailyResult | undefined> {
  const source = boardOf(view.terms);
  if (!source || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store } = visit.services;
  const [par, figures, counters] = await Promise.all([
    DAILY.par!(visit, view),
    readFigures(visit),
    store.list(dailyKeys.scores(date), 100),
  ]);
  const scores = counters.reverse().map(({ key, value }) => ({
    shots: Number(key.at(-1)),
    players: Number(value),
  })).filter(({ shots }) => shots >= FEWEST_CHARTED);
  const playersOver = (limit: number): number =>
    scores.reduce((sum, it) => sum + (it.shots > limit ? it.players : 0), 0);
  const own = view.you.shots.length;
  const players = playersOver(0);
  const isRanked = hasWon(view) && !source.isPractice && players > 1 &&
    scores.some(({ shots }) => shots === own);
  return {
    number: dailyNumber(date),
    par,
    scores,
    players,
    betterThan: isRanked ? playersOver(own) / (players - 1) : undefined,
    streak: figures?.streak ?? 0,
    secondsToNext: Math.max(
      0,
      Math.ceil((Date.parse(date) + DAY - localTime(visit)) / 1000),
    ),
  };
}

/**
 * Puts an attempt that has just ended into the chart and the streak, if that is
 * on its day or the next.
 */
export async function countAttempt(
  visit: Visit,
  transaction: Transaction,
  { game: { state }, hasEnded }: Change,
): Promise<void> {
  const board = boardOf(state.terms);
  if (!board || !hasEnded || board.isPractice) return;
  const day = dayNumber(board.date);
  if (dayNumber(localTime(visit)) > day + 1) return;
  for (const { side, player } of playersIn(state)) {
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
