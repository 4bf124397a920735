import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import type { GameView } from "./view.ts";

/** The view, with its hint if one was taken and no shot has followed it. */
export async function withHint(
  visit: Visit,
  view: GameView,
): Promise<GameView> {
  const { you, phase, terms } = view;
  if (you.hintedAt !== you.shots.length || phase.is === "over") return view;
  // A busy solver must not keep the player from the board.
  const hint = await orRefusal(
    visit.services.solver.odds(visit, terms.rules, you.shots),
    ["busy"],
  );
  return hint instanceof Refusal ? view : { ...view, hint };
}
