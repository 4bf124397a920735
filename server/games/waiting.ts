// The games between people that wait for a player: for their fleet, their shot,
// their answer to a rematch, or just for them to see how it ended.
import { type GameView, viewOf } from "../games/view.ts";
import type { Visit } from "../services.ts";
import { ifReadable } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { findOwnGame } from "./own_game.ts";

const MOST_COUNTED = 9;

/**
 * The ids of the games that wait. Every page asks, so the answer is kept a
 * moment.
 */
export async function waitingIds(
  { services, player, isNew }: Visit,
): Promise<string[]> {
  if (isNew) return [];
  const entries = await services.store.listCached(
    keys.waiting(player),
    MOST_COUNTED,
  );
  return entries.map(({ value }) => String(value));
}

/** The views of those games. */
export async function waitingGames(
  visit: Visit,
  most = MOST_COUNTED,
): Promise<GameView[]> {
  const ids = (await waitingIds(visit)).slice(0, most);
  const games = await Promise.all(
    ids.map((id) => ifReadable(findOwnGame(visit, id))),
  );
  return games.flatMap((game) => game ? [viewOf(visit, game)] : []);
}

/** Notes that the player has seen how a game ended. */
export async function markSeen(
  { services: { store }, player }: Visit,
  id: string,
): Promise<void> {
  const key = keys.waiting(player, id);
  await store.transact(id, async (transaction) => {
    if (await transaction.get(key) !== null) transaction.delete(key);
  });
}
