import { hasWon } from "../../engine/match/standing.ts";
import { dailyNumber, DAY } from "../../server/days.ts";
import { ownGame } from "../../server/games/own_game.ts";
import type { GameView } from "../../server/games/view.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { cached } from "../../server/store/cached.ts";
import { ParFormat } from "../../server/store/formats.ts";
import { keys } from "../../server/store/keys.ts";
import { readFigures } from "../record/figures.ts";
import { KEEP_BOARD } from "./board.ts";

/** Honest play all but never needs fewer shots; docs/solver.md has the odds. */
export const FEWEST_CHARTED = 22;

/** How a finished attempt compares. */
export interface DailyResult {
  /** The first daily board is number 1. */
  number: number;
  /** Null while the solver is too busy to say. */
  par: number | null;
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
  const { source } = view.terms;
  if (source.kind !== "daily" || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store, solver } = visit.services;
  const solving = cached(
    store,
    { key: keys.dailyPar(date), expireIn: KEEP_BOARD },
    ParFormat,
    async () => {
      const { terms, sides } = (await ownGame(visit, view.id!)).state;
      return { shots: await solver.par(visit, terms.rules, sides[1].layout) };
    },
  );
  const [par, figures, counters] = await Promise.all([
    orRefusal(solving, ["busy"]),
    readFigures(visit),
    store.list(keys.dailyScores(date), 100),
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
    par: par instanceof Refusal ? null : par.shots,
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
