import { orRefusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import type { KeyKind } from "../store/key_kind.ts";
import { keys } from "../store/keys.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Gives each of a player's games to `release`, and then takes it off their
 * lists. So one that is left by a failure is still listed.
 */
export async function releaseGames(
  visit: Visit,
  release: (game: string) => Promise<unknown>,
): Promise<void> {
  for (const list of [keys.games, keys.open, keys.waiting]) {
    await dropKeys(visit, list(visit.player), ({ value }) =>
      // One that cannot be read may be a friend's too, so it is left to expire.
      orRefusal(release(String(value)), ["not_found", ...UNREADABLE]));
  }
}

/** Deletes the keys under a prefix, each after `first` has been given it. */
export async function dropKeys(
  { services: { store } }: Pick<Visit, "services">,
  prefix: Deno.KvKey,
  first?: (entry: Deno.KvEntry<unknown>) => Promise<unknown>,
): Promise<void> {
  while (true) {
    const entries = await store.list(prefix, KEYS_PER_COMMIT);
    if (entries.length === 0) return;
    for (const entry of entries) await first?.(entry);
    await store.transact(String(prefix), (transaction) => {
      for (const { key } of entries) transaction.delete(key);
    });
  }
}

/** Gives one of a player's keys to their heir, who keeps any that they have. */
export function moveKey(
  { player, services }: Visit,
  key: Deno.KvKey,
  lifetime: number,
): Promise<void> {
  const own = key.with(1, player);
  return services.store.transact(player, async (transaction) => {
    const value = await transaction.get(key);
    if (value === null) return;
    transaction.delete(key);
    if (await transaction.get(own) === null) {
      transaction.set(own, value as object, lifetime);
    }
  });
}

/** As `moveKey`, for all a player's keys of one kind. */
export function moveKeys(
  visit: Visit,
  heir: Visit,
  kind: KeyKind,
): Promise<void> {
  return dropKeys(
    visit,
    kind(visit.player),
    ({ key }) => moveKey(heir, key, kind.lifetime),
  );
}
