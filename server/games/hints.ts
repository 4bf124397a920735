import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { refuseIfOver } from "./moves.ts";
import { isOver, type SeatedGame } from "./replay.ts";
import { changeGame } from "./saved_games.ts";
import { type View, viewOf } from "./view.ts";

/** The view with a hint. The game is marked as assisted only if one is given. */
export async function takeHint(visit: Visit, id: string): Promise<View> {
  let hint: View["hint"];
  const game = await changeGame(visit, id, async (game) => {
    if (game.record.duel || game.record.daily) {
      const where = game.record.duel ? "in a duel" : "on the daily board";
      throw new Refusal("no_hints", `There are no hints ${where}.`);
    }
    refuseIfOver(game);
    const { rules, shots } = viewOf(game);
    hint = await visit.services.solver.hint(rules, shots);
    game.record.hintedAt = game.record.moves.length;
  });
  return { ...viewOf(game), hint };
}

/** The view, with its hint if one was taken and no shot has followed it. */
export async function viewWithHint(
  { services }: Visit,
  game: SeatedGame,
): Promise<View> {
  const view = viewOf(game);
  const { hintedAt, moves } = game.record;
  if (hintedAt !== moves.length || isOver(game)) return view;
  // A busy solver must not keep the player from the board.
  const solving = services.solver.hint(view.rules, view.shots);
  const hint = await orRefusal(solving, ["busy"]);
  return hint instanceof Refusal ? view : { ...view, hint };
}
