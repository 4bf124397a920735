import { hasWon } from "@/engine/match/standing.ts";
import { dailyNumber } from "@/features/daily/calendar.ts";
import { isInTime } from "@/features/daily/counting.ts";
import { DAILY } from "@/features/daily/kind.ts";
import { boardOf, dailyFleet, scoreTable } from "@/features/daily/store.ts";
import { DAY, wallClock } from "@/server/days.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findGame } from "@/server/games/load.ts";
import type { GameView } from "@/server/games/view.ts";
import { localTime, type RequestContext } from "@/server/services.ts";

/**
 * Scores below this are left out of the chart, as they almost surely mean that
 * the fleet was known. docs/solver.md has the odds.
 */
export const FEWEST_CHARTED = 22;

/** How a finished attempt compares. */
export interface DailyResult {
  /** The first daily board is number 1. */
  number: number;
  /**
   * True for a past board, a late finish, or a second attempt after a merge.
   */
  isPractice: boolean;
  /** Absent while the workers are too busy to say. */
  par?: number;
  /** How many players cleared the board in each number of shots. */
  scores: { shots: number; players: number }[];
  players: number;
  /**
   * One more than the players who needed fewer shots, if this attempt is in the
   * chart.
   */
  rank?: number;

  /** Zero if a newer board is already out. */
  secondsToNext: number;
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  context: RequestContext,
  view: GameView,
): Promise<DailyResult | undefined> {
  const source = boardOf(view.terms);
  if (!source || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store } = context.services;
  const [par, game, countedId, counters] = await Promise.all([
    DAILY.par!(context, view),

    findGame(context.services, view.id!),
    attemptId(context, dailyFleet(date)),
    store.list(scoreTable(date), 100),
  ]);
  const scores = counters.reverse().map(({ id, value }) => ({
    shots: Number(id),
    players: Number(value),
  })).filter(({ shots }) => shots >= FEWEST_CHARTED).filter(({ players }) =>
    players > 0
  );
  const playersOver = (limit: number): number =>
    scores.reduce((sum, it) => sum + (it.shots > limit ? it.players : 0), 0);
  const own = view.you.shots.length;
  const players = playersOver(0);
  const { ended = 0 } = game?.stored ?? {};
  const isPractice = countedId !== view.id ||
    !isInTime(source, wallClock(ended, context.timeZone));
  const isRanked = hasWon(view) && !isPractice &&
    scores.some(({ shots }) => shots === own);
  return {
    number: dailyNumber(date),
    isPractice,
    par,
    scores,
    players,
    rank: isRanked ? players - playersOver(own - 1) + 1 : undefined,

    secondsToNext: Math.max(
      0,
      Math.ceil((Date.parse(date) + DAY - localTime(context)) / 1000),
    ),
  };
}
