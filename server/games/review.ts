import type { View } from "../../engine/match/project.ts";
import { otherSide, sidesOf } from "../../engine/match/terms.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { type Review, reviewShots } from "../../engine/solver/review.ts";
import { DAY } from "../days.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { AnalysisFormat } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { SeatedGame } from "./load.ts";

const KEEP_ANALYSIS = 7 * DAY;

/** A finished game with the review of the player's own shots. */
export interface ReviewedGame {
  view: View;
  review: Review & { expertShots: number };
}

/**
 * Reviews one side's shots in a finished game. It is solved once, and then read
 * from the store.
 */
export async function reviewOf(
  visit: Visit,
  game: SeatedGame,
): Promise<ReviewedGame["review"]> {
  const { services } = visit;
  const { phase, terms: { rules }, sides } = game.state;
  const { seat, facts: { shots } } = sides[game.side];
  if (phase.is !== "over" || seat.kind !== "player") {
    throw new Refusal({ reason: "game_not_over.review" });
  }
  const { positions, expertShots } = await cached(
    services.store,
    {
      key: keys.review(
        seat.id,
        sidesOf(sides, seat.id).length > 1
          ? `${game.id} ${game.side}`
          : game.id,
      ),
      expireIn: KEEP_ANALYSIS,
    },
    AnalysisFormat,
    async () => ({
      expertShots: await expertOn(visit, game),
      positions: await services.solver.analyse(visit, rules, shots),
    }),
  );
  return { ...reviewShots(rules, shots, positions), expertShots };
}

/** The heat map as it stood before shot number `shot`, counted from 1. */
export function oddsBefore(
  visit: Visit,
  { terms, you }: View,
  shot: number,
): Promise<Odds> {
  return visit.services.solver.odds(
    visit,
    terms.rules,
    you.shots.slice(0, shot - 1),
  );
}

/**
 * Expert's shots on the fleet that a player hunted; on a daily, the same for
 * all.
 */
export function expertOn(
  visit: Visit,
  { id, state, side }: SeatedGame,
): Promise<number> {
  const { rules, source } = state.terms;
  const { layout } = state.sides[otherSide(side)];
  const seed = source.kind === "daily" ? source.date : id;
  return visit.services.solver.playExpert(visit, rules, layout, seed);
}
