import * as v from "valibot";
import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { findPraise, type Praise } from "@/engine/coach/praise.ts";
import type { View } from "@/engine/match/project.ts";
import { sidesOf } from "@/engine/match/terms.ts";
import { isHunt } from "@/engine/match/turns.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { type Review, reviewShots } from "@/engine/solver/review.ts";
import {
  type ComparedAim,
  type WhyUnjudged,
  whyUnjudged,
} from "@/features/coach/aim.ts";
import { analysisJob } from "@/features/coach/jobs.ts";
import { comparedAim, findAims } from "@/features/coach/judging.ts";
import { DAY } from "@/server/days.ts";
import { parOf } from "@/server/games/kinds.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import { oddsJob } from "@/server/games/solver_jobs.ts";
import { viewOf } from "@/server/games/view.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { cached } from "@/server/store/cached.ts";
import { count, defineFormat } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";

/** By player and game: the slow analysis of a finished game, as a cache. */
export const analysisTable = defineTable(
  "visitor * review *",
  7 * DAY,
  defineFormat(2, {
    /**
     * Of ten random fleets, how many lie more exposed than the player's own.
     */
    hiding: v.optional(count),
    positions: v.array(v.object({
      layouts: v.number(),
      chance: v.number(),
      bestCell: v.string(),
      bestChance: v.number(),
      known: v.optional(count),
    })),
  }),
);

/** The stored analysis of one game. */
export type Analysis = ValueOf<typeof analysisTable>;

/** The review of one side's shots, with the coach's lessons and praise. */
export interface CoachedReview extends Review, Omit<Analysis, "positions"> {
  lessons: Lesson[];
  praise?: Praise;
  /** False against the ghost, where luck plays no part. */
  hasLuck: boolean;
  par?: number;
  /** The aim with what it is compared with, or else why there is none. */
  compared?: ComparedAim;
  unjudged?: WhyUnjudged;
}

/** A finished game with the review of the player's own shots. */
export interface ReviewedGame {
  view: View;
  review: CoachedReview;
}

/**
 * Reviews one side's shots in a finished game. It is solved once, and then read
 * from the store.
 */
export async function reviewOf(
  context: RequestContext,
  game: SeatedGame,
  view: View,
): Promise<CoachedReview> {
  const { services } = context;
  const { phase, terms, terms: { rules }, sides } = game.state;
  const { seat, layout, facts, facts: { shots, volleys } } = sides[game.side];
  if (phase.is !== "over" || seat.kind !== "player") {
    throw new Refusal({ reason: "game_not_over.review" });
  }
  const hasBothSides = sidesOf(sides, seat.id).length > 1;
  const { positions, hiding } = await cached(
    context,
    analysisTable(seat.id, hasBothSides ? `${game.id} ${game.side}` : game.id),
    () =>
      services.workers.run(context, analysisJob, {
        rules,
        shots,
        volleys,
        hidden: layout,
      }),
  );
  const review = reviewShots(rules, shots, positions);
  const unjudged = whyUnjudged(game.kind, game.state, facts);
  // The other side's aim comes from the game's judging, which a game from an earlier release may lack.
  const aims = !unjudged && await findAims(context, game.id, !isHunt(terms)) ||
    [null, null];
  return {
    ...review,
    unjudged,
    compared: comparedAim(
      game.kind,
      view,
      aims.with(game.side, review.accuracy),
    ),
    hiding,
    lessons: findLessons(rules, shots, positions),
    praise: findPraise(shots, positions),
    hasLuck: !game.kind.dodge,
    par: await parOf(context, viewOf(context, game)),
  };
}

/**
 * The shots that had been answered when shot number `step`, from 1, was fired.
 */
export function knownBefore(
  { view, review }: ReviewedGame,
  step: number,
): readonly Shot[] {
  return view.you.shots.slice(0, review.shots[step - 1].known ?? step - 1);
}

/** The odds just before shot number `step`. */
export function oddsBefore(
  context: RequestContext,
  game: ReviewedGame,
  step: number,
): Promise<Odds> {
  return context.services.workers.run(
    context,
    oddsJob,
    game.view.terms.rules,
    knownBefore(game, step),
    true,
  );
}
