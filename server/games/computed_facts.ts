import type { View } from "@/engine/match/project.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { oddsJob } from "@/server/games/solver_jobs.ts";
import type { GameView } from "@/server/games/view.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * The odds after the player's shots, unless the workers are too busy: that must
 * not keep them from the board.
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
 * The view with what takes work: a hint that no shot has followed, and its
 * kind's slow facts.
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
