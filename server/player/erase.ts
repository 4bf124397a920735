import { act } from "../games/act.ts";
import {
  linkedSessions,
  readSession,
  saveSession,
} from "../identity/sessions.ts";
import { randomId } from "../ids.ts";
import { unkeyed, type Visit } from "../services.ts";
import { keys, playerKeys } from "../store/keys.ts";
import { dropKeys, releaseGames } from "./clearing.ts";
import { finishMerges } from "./merge.ts";

/**
 * Erases all that is stored of a player, and parts their browsers. This one
 * goes on as `newcomer`.
 */
export async function erasePlayer(
  visit: Visit,
  newcomer: string,
): Promise<void> {
  const { player, services: { store, sessions, features } } = visit;
  await finishMerges(visit);
  const parted = await Promise.all(
    (await linkedSessions(store, player)).map(async ({ session }) => {
      const { wasSignedOut } = await readSession(store, session) ?? {};
      return {
        session,
        wasSignedOut,
        player: wasSignedOut ? randomId() : session,
      };
    }),
  );
  const successors = [player, newcomer, ...parted.map((it) => it.player)];
  for (const feature of features) {
    await feature.player?.erase(visit, successors);
  }
  // A link may have been used before it was erased.
  await finishMerges(visit);
  await vacateGames(visit);
  await dropKeys(visit, keys.resumed(player));
  await store.transact(player, (transaction) => {
    transaction.delete(keys.profile(player));
    for (const { session, ...next } of parted) {
      transaction.delete(keys.linked(player, session));
      if (next.wasSignedOut) saveSession(transaction, session, next);
      else transaction.delete(keys.session(session));
    }
  });
  sessions.distrust();
  // Until they were parted, the other browsers could still begin a game.
  await vacateGames(visit);
  await dropKeys(visit, playerKeys(player));
}

function vacateGames(visit: Visit): Promise<void> {
  return releaseGames(
    visit,
    (id) => act(unkeyed(visit), id, [{ type: "vacate" }]),
  );
}
