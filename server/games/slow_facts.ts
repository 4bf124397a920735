import type { View } from "../../engine/match/project.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { oddsJob } from "./solver_jobs.ts";
import type { GameView } from "./view.ts";

/**
 * The odds after the player's shots, unless the workers are too busy: that must
 * not keep them from the board.
 */
export async function oddsNow(
  visit: Visit,
  { terms, you }: View,
): Promise<Odds | undefined> {
  const odds = await orRefusal(
    visit.services.workers.run(visit, oddsJob, terms.rules, you.shots),
    ["busy"],
  );
  return odds instanceof Refusal ? undefined : odds;
}

/**
 * The view with what takes work: a hint that no shot has followed, and its
 * kind's slow facts.
 */
export async function withSlowFacts(
  visit: Visit,
  view: GameView,
): Promise<GameView> {
  const { you, phase, kind } = view;
  const showsHint = phase.is !== "over" && you.hintedAt === you.shots.length;
  return {
    ...view,
    hint: showsHint ? await oddsNow(visit, view) : undefined,
    facts: { ...view.facts, ...await kind.slowFacts?.(visit, view) },
  };
}
