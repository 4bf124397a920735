// The games between people that wait for a player: for their fleet, their shot,
// their answer to a rematch, or just for them to see how it ended.

import type { Reminder } from "@/server/feature.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import type { RequestState } from "@/server/http/context.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import type { Stale } from "@/server/store/store.ts";
import { tables } from "@/server/store/tables.ts";

const MOST_COUNTED = 9;

/**
 * The ids of the games that wait for the player. Every page shows their number.
 */
export async function waitingIds(
  { services: { store }, player, isNew }: RequestContext,
): Promise<Stale<string[]>> {
  if (isNew) return { mayBeStale: [] };
  const prefix = tables.waiting(player);
  return await store.readStale(
    prefix,
    async () => (await store.list(prefix, MOST_COUNTED)).map(({ id }) => id),
  );
}

/** The first few of those games. */
export async function waitingGames(
  state: RequestState,
  most = MOST_COUNTED,
): Promise<GameView[]> {
  const { mayBeStale: ids } = await waitingIds(state);
  const games = await Promise.all(
    ids.slice(0, most).map((id) => ifReadable(findOwnGame(state, id))),
  );
  return games.flatMap((game) => game ? [viewOf(state, game)] : []);
}

/** Notes that the player has seen how a game ended. */
export async function markSeen(
  { services: { store }, player }: RequestContext,
  id: string,
): Promise<void> {
  const key = tables.waiting(player, id);
  await store.transact(tables.game(id), async (transaction) => {
    if (await transaction.get(key) !== null) transaction.delete(key);
  });
}

export async function remindersFor(state: RequestState): Promise<Reminder[]> {
  if (state.isNew) return [];
  const all = state.services.features.map((it) => it.reminders?.(state) ?? []);
  return (await Promise.all(all)).flat();
}
