import { orRefusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Deletes every key of a player's. Each game is first given to `release`, so
 * one that is begun meanwhile, or left by a failure, is still listed.
 */
export async function drainPlayer(
  { player, services: { store } }: Visit,
  release: (game: string) => Promise<unknown>,
): Promise<void> {
  const released = new Set<string>();
  while (true) {
    const entries = await store.list(keys.player(player), KEYS_PER_COMMIT);
    if (entries.length === 0) return;
    for (const { value: id } of entries) {
      if (typeof id !== "string" || released.has(id)) continue;
      released.add(id);
      // One that cannot be read may be a friend's too, so it is left to expire.
      await orRefusal(release(id), ["not_found", ...UNREADABLE]);
    }
    await store.transact(player, (transaction) => {
      for (const { key } of entries) transaction.delete(key);
    });
  }
}
