import { derivedId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { act, type Outcome } from "./act.ts";
import type { SeatedGame } from "./load.ts";
import { findOwnGame, ownGame } from "./own_game.ts";

/**
 * Says yes to another duel. The computer agrees at once; with a friend this
 * is an offer, and the game returned is the old one until both have agreed.
 */
export async function askForRematch(
  visit: Visit,
  id: string,
): Promise<Outcome> {
  const before = await latestFinished(visit, id);
  const game = derivedId(visit.player, "rematch", before.id);
  const old = await act(visit, before.id, [{ type: "rematch", game }]);
  if (!old.state.rematch) return old;
  const next = await findOwnGame(visit, old.state.rematch);
  if (!next) throw new Refusal({ reason: "no_rematch.expired" });
  return { ...next, created: !before.state.rematch };
}

/** Says no to another game. A rematch that was agreed meanwhile stands. */
export async function declineRematch(
  visit: Visit,
  id: string,
): Promise<Outcome> {
  return act(visit, (await latestFinished(visit, id)).id, [{ type: "leave" }]);
}

/** An old page may be pressed after its rematch has been played, and more. */
async function latestFinished(visit: Visit, id: string): Promise<SeatedGame> {
  let game = await ownGame(visit, id);
  while (game.state.rematch) {
    const next = await findOwnGame(visit, game.state.rematch);
    if (next?.state.phase.is !== "over") break;
    game = next;
  }
  return game;
}

/** Takes an offer back. A rematch that was agreed meanwhile stands. */
export function withdrawRematch(visit: Visit, id: string): Promise<Outcome> {
  return act(visit, id, [{ type: "withdraw" }]);
}
