import { derivedId } from "../ids.ts";
import type { Visit } from "../services.ts";
import { act, type Outcome } from "./act.ts";
import { ownGame } from "./load.ts";

/**
 * Says yes to another duel. The computer agrees at once; with a friend this
 * is an offer, and the game returned is the old one until both have agreed.
 */
export async function askForRematch(
  visit: Visit,
  id: string,
): Promise<Outcome> {
  const game = derivedId(visit.player, "rematch", id);
  const before = await ownGame(visit, id);
  const old = await act(visit, id, [{ type: "rematch", game }]);
  if (!old.state.rematch) return old;
  const next = await ownGame(visit, old.state.rematch);
  return { ...next, created: !before.state.rematch };
}
