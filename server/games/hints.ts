import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import type { GameView } from "./view.ts";

/**
 * The view with what the solver adds in play: a hint that no shot has followed,
 * or the hiding places that the ghost has left.
 */
export async function withOdds(
  visit: Visit,
  view: GameView,
): Promise<GameView> {
  const { you, phase, terms } = view;
  const isGhost = terms.source.kind === "ghost";
  if (phase.is === "over" || !isGhost && you.hintedAt !== you.shots.length) {
    return view;
  }
  // A busy solver must not keep the player from the board.
  const odds = await orRefusal(
    visit.services.solver.odds(visit, terms.rules, you.shots),
    ["busy"],
  );
  if (odds instanceof Refusal) return view;
  return isGhost
    ? { ...view, hidingPlaces: odds.layouts }
    : { ...view, hint: odds };
}
