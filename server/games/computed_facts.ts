import type { View } from "@/engine/match/project.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { oddsJob } from "@/server/games/solver_jobs.ts";
import type { GameView } from "@/server/games/view.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * The current odds, or undefined if the workers are too busy. The board must
 * still be shown in that case.
 */
export async function oddsNow(
  context: RequestContext,
  { terms, you }: View,
): Promise<Odds | undefined> {
  const odds = await orRefusal(
    context.services.workers.run(context, oddsJob, terms.rules, you.shots),
    ["busy"],
  );
  return odds instanceof Refusal ? undefined : odds;
}

/**
 * Adds the parts of a view that need the solver: a hint that has not been used
 * yet, and the kind's computed facts.
 */
export async function withComputedFacts(
  context: RequestContext,
  view: GameView,
): Promise<GameView> {
  const { you, phase, kind } = view;
  const showsHint = phase.is !== "over" && you.hintedAt === you.shots.length;
  return {
    ...view,
    hint: showsHint ? await oddsNow(context, view) : undefined,
    facts: { ...view.facts, ...await kind.computedFacts?.(context, view) },
  };
}
