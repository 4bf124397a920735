import { otherSide } from "../../engine/match.ts";
import { RULES } from "../../engine/rules.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { type Review, reviewShots } from "../../engine/solver/review.ts";
import { DAY } from "../days.ts";
import type { Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { AnalysisFormat, VERSION } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import { refuseUnlessOver } from "./moves.ts";
import type { SeatedGame } from "./replay.ts";
import { ownGame } from "./saved_games.ts";
import { type View, viewOf } from "./view.ts";

const KEEP_ANALYSIS = 7 * DAY;

/** A finished game with the review of the visitor's own shots. */
export interface ReviewedGame {
  view: View;
  review: Review & { expertShots: number };
}

/** Reviews a finished game. It is solved once, and then read from the store. */
export async function reviewGame(
  visit: Visit,
  id: string,
): Promise<ReviewedGame> {
  const { store, solver } = visit.services;
  const game = await ownGame(visit, id);
  refuseUnlessOver(game, "The review");
  const view = viewOf(game);
  const { positions, expertShots } = await cached(
    store,
    { key: keys.review(visit.visitor, id), expireIn: KEEP_ANALYSIS },
    AnalysisFormat,
    async () => ({
      version: VERSION,
      expertShots: await expertOn(visit, game),
      positions: await solver.analyse(view.rules, view.shots),
    } as const),
  );
  const review = reviewShots(RULES[view.rules], view.shots, positions);
  return { view, review: { ...review, expertShots } };
}

/** The heat map as it stood before shot number `shot`, counted from 1. */
export function oddsBefore(
  { services }: Visit,
  view: View,
  shot: number,
): Promise<Odds> {
  return services.solver.pastOdds(view.rules, view.shots.slice(0, shot - 1));
}

/** Expert's shots on a finished game's fleet; on a daily, the same for all. */
export function expertOn(
  { services }: Visit,
  { id, record, layouts, side }: SeatedGame,
): Promise<number> {
  const layout = layouts[otherSide(side)];
  return services.solver.playExpert(record.rules, layout, record.daily ?? id);
}
