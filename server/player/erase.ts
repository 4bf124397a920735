import { actAlways } from "@/server/games/act.ts";
import { linkedSessions, saveSession } from "@/server/identity/sessions.ts";
import { randomId } from "@/server/ids.ts";
import { finishMerges } from "@/server/player/merge.ts";
import { deleteKeys, releaseGames } from "@/server/player/player_keys.ts";
import type { RequestContext } from "@/server/services.ts";
import { playerKeys, tables } from "@/server/store/tables.ts";

/**
 * Erases all that is stored of a player, and parts their browsers. This one
 * goes on as `newcomer`.
 */
export async function erasePlayer(
  context: RequestContext,
  newcomer: string,
): Promise<void> {
  const { player, services: { store, sessions, features } } = context;
  await finishMerges(context);
  const parted = await Promise.all(
    (await linkedSessions(store, player)).map(async ({ session }) => {
      const { wasSignedOut } = await store.get(tables.session(session)) ?? {};
      return {
        session,
        wasSignedOut,
        player: wasSignedOut ? randomId() : session,
      };
    }),
  );
  const successors = [player, newcomer, ...parted.map((it) => it.player)];
  for (const feature of features) {
    await feature.player?.erase(context, successors);
  }
  // A link may have been used before it was erased.
  await finishMerges(context);
  await vacateGames(context);
  await deleteKeys(context, tables.resumed(player));
  await store.transact(tables.profile(player), (transaction) => {
    transaction.delete(tables.profile(player));
    for (const { session, ...next } of parted) {
      transaction.delete(tables.devices(player, session));
      if (next.wasSignedOut) saveSession(transaction, session, next);
      else transaction.delete(tables.session(session));
    }
  });
  sessions.clearCache();
  // Until they were parted, the other browsers could still begin a game.
  await vacateGames(context);
  await deleteKeys(context, playerKeys(player));
}

function vacateGames(context: RequestContext): Promise<void> {
  return releaseGames(
    context,
    (id) => actAlways(context, id, { type: "vacate" }),
  );
}
