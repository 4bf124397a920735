import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { findPraise, type Praise } from "@/engine/coach/praise.ts";
import type { View } from "@/engine/match/project.ts";
import { otherSide, sidesOf } from "@/engine/match/terms.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { type Review, reviewShots } from "@/engine/solver/review.ts";
import { analysisJob } from "@/features/review/jobs.ts";
import { type Analysis, analysisTable } from "@/features/review/store.ts";
import { parOf } from "@/server/games/kinds.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import { oddsJob } from "@/server/games/solver_jobs.ts";
import { viewOf } from "@/server/games/view.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { cached } from "@/server/store/cached.ts";

/** The review of one side's shots, with the coach's lessons and praise. */
export interface CoachedReview extends Review, Omit<Analysis, "positions"> {
  lessons: Lesson[];
  praise?: Praise;
  /** False against the ghost, where luck plays no part. */
  hasLuck: boolean;
  /**
   * The par that pages show. `par`, which the JSON has, is for this exact
   * fleet.
   */
  gamePar?: number;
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
): Promise<CoachedReview> {
  const { services } = context;
  const { phase, terms: { rules, source }, sides } = game.state;
  const { seat, layout, facts: { shots, volleys } } = sides[game.side];
  if (phase.is !== "over" || seat.kind !== "player") {
    throw new Refusal({ reason: "game_not_over.review" });
  }
  const hasBothSides = sidesOf(sides, seat.id).length > 1;
  const { positions, expertShots, par, hiding } = await cached(
    context,
    analysisTable(seat.id, hasBothSides ? `${game.id} ${game.side}` : game.id),
    async () =>
      services.workers.run(context, analysisJob, {
        rules,
        shots,
        volleys,
        hunted: sides[otherSide(game.side)].layout,
        hidden: layout,
        // On a shared fleet, such as the daily, everybody sees the same expert
        // game.
        seed: game.kind.fleetName?.(source) ?? game.id,
        par: await game.kind.par?.(context, viewOf(context, game)),
      }),
  );
  return {
    ...reviewShots(rules, shots, positions),
    expertShots,
    par,
    hiding,
    lessons: findLessons(rules, shots, positions),
    praise: findPraise(shots, positions),
    hasLuck: !game.kind.dodge,
    gamePar: await parOf(context, viewOf(context, game)),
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
