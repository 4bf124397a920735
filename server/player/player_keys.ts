// Helpers for deleting a player's keys, and for moving them to another player.

import { orRefusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { UNREADABLE } from "@/server/store/format.ts";
import type { ListedRow } from "@/server/store/store.ts";
import { type Key, keyIn, type Table } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Calls `release` with each of a player's games, and only then takes the game
 * off their lists. So after a failure, the games still to be done are listed.
 */
export async function releaseGames(
  context: RequestContext,
  release: (game: string) => Promise<unknown>,
): Promise<void> {
  for (const list of [tables.games, tables.open, tables.waiting]) {
    await deleteKeys(context, list(context.player), ({ id }) =>
      // An unreadable game may be a friend's too, so it is left to expire.
      orRefusal(release(id), ["not_found", ...UNREADABLE]));
  }
}

/**
 * Deletes all the keys under a prefix, calling `beforeDelete` with each row
 * first.
 */
export async function deleteKeys<Value>(
  { services: { store } }: Pick<RequestContext, "services">,
  prefix: Key<Value>,
  beforeDelete?: (row: ListedRow<Value>) => Promise<unknown>,
): Promise<void> {
  while (true) {
    const rows = await store.list(prefix, KEYS_PER_COMMIT);
    if (rows.length === 0) return;
    for (const row of rows) await beforeDelete?.(row);
    await store.transact(prefix, (transaction) => {
      for (const { key } of rows) transaction.delete(key);
    });
  }
}

/**
 * Moves one of a player's keys to the merge target, unless the target has that
 * key already.
 */
export function moveKey(target: RequestContext, from: Key): Promise<void> {
  const to = keyIn(from.table, from.parts.with(1, target.player));
  return target.services.store.transact(to, async (transaction) => {
    const value = await transaction.getRaw(from);
    if (value === null) return;
    transaction.delete(from);
    if (await transaction.getRaw(to) === null) transaction.setRaw(to, value);
  });
}

/** Does `moveKey` for all of a player's keys in one table. */
export function moveKeys(
  context: RequestContext,
  target: RequestContext,
  table: Table,
): Promise<void> {
  return deleteKeys(
    context,
    table(context.player),
    ({ key }) => moveKey(target, key),
  );
}
