import { act, type Outcome } from "@/server/games/act.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import { findOwnGame, ownGame } from "@/server/games/own_game.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * Says yes to another duel. The computer agrees at once; with a friend this
 * is an offer, and the game returned is the old one until both have agreed.
 */
export async function askForRematch(
  context: RequestContext,
  id: string,
): Promise<Outcome> {
  const before = await latestFinished(context, id);
  const game = derivedId(context.player, "rematch", before.id);
  const old = await act(context, before.id, [{ type: "rematch", game }]);
  if (!old.state.rematch) return old;
  const next = await findOwnGame(context, old.state.rematch);
  if (!next) throw new Refusal({ reason: "no_rematch.expired" });
  return { ...next, created: !before.state.rematch };
}

/** Says no to another game. A rematch that was agreed meanwhile stands. */
export async function declineRematch(
  context: RequestContext,
  id: string,
): Promise<Outcome> {
  return act(context, (await latestFinished(context, id)).id, [{
    type: "leave",
  }]);
}

/**
 * The last finished game in a series of rematches. The player may be pressing a
 * button on the page of an earlier one.
 */
async function latestFinished(
  context: RequestContext,
  id: string,
): Promise<SeatedGame> {
  let game = await ownGame(context, id);
  while (game.state.rematch) {
    const next = await findOwnGame(context, game.state.rematch);
    if (next?.state.phase.is !== "over") break;
    game = next;
  }
  return game;
}

/** Takes an offer back. A rematch that was agreed meanwhile stands. */
export function withdrawRematch(
  context: RequestContext,
  id: string,
): Promise<Outcome> {
  return act(context, id, [{ type: "withdraw" }]);
}
