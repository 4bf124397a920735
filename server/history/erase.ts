import { act } from "../games/act.ts";
import { orRefusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { allGames } from "./listing.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Erases all that is stored of a player. The games go first, so that an
 * erasure that was cut short still finds the rest when it is tried again.
 */
export async function erasePlayer(visit: Visit): Promise<void> {
  const { store } = visit.services;
  for await (const { id } of allGames(visit)) {
    // One that cannot be read may be a friend's too, so it is left to expire.
    await orRefusal(act(visit, id, [{ type: "vacate" }]), [
      "not_found",
      ...UNREADABLE,
    ]);
  }
  while (true) {
    const entries = await store.list(
      keys.player(visit.player),
      KEYS_PER_COMMIT,
    );
    if (entries.length === 0) return;
    await store.transact(visit.player, (transaction) => {
      for (const { key } of entries) transaction.delete(key);
    });
  }
}
