import { act } from "../games/act.ts";
import { orRefusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Erases all that is stored of a player. A game goes before any key that lists
 * it, so one that is begun meanwhile, or left by a failure, is still listed.
 */
export async function erasePlayer(visit: Visit): Promise<void> {
  const { player, services: { store } } = visit;
  const vacated = new Set<string>();
  while (true) {
    const entries = await store.list(keys.player(player), KEYS_PER_COMMIT);
    if (entries.length === 0) return;
    for (const { value: id } of entries) {
      if (typeof id !== "string" || vacated.has(id)) continue;
      vacated.add(id);
      // One that cannot be read may be a friend's too, so it is left to expire.
      await orRefusal(act(visit, id, [{ type: "vacate" }]), [
        "not_found",
        ...UNREADABLE,
      ]);
    }
    await store.transact(player, (transaction) => {
      for (const { key } of entries) transaction.delete(key);
    });
  }
}
