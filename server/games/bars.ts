// Erasing deletes a player's attempt at a shared fleet, but not what they have
// seen. So it leaves a bar for each id that their browsers go on with, until the
// fleet can no longer be hunted. A bar is kept under a hash, and names nobody.

import type { CommonFleet } from "@/server/games/attempts.ts";
import { playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Key, ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import { type Reader, Transaction } from "@/server/store/transaction.ts";

const MOST_BARS = 1000;

type Bar = ValueOf<typeof tables.barred>;

/** The player whose last trace this change takes out of a game, if it does. */
export function erasedPlayer({ before, game }: Change): string | undefined {
  return before && playersIn(game.state).length === 0
    ? playersIn(before.state)[0]?.player
    : undefined;
}

/** During a player's erasure, sets a bar for each of the new ids that their browsers will have. */
export async function barSuccessors(
  transaction: Transaction,
  player: string,
  fleet: CommonFleet,
  bar: Bar,
): Promise<void> {
  if (bar.until <= transaction.now()) return;
  const { successors = [] } = await transaction.get(tables.leaving(player)) ??
    {};
  for (const it of successors) {
    transaction.set(barKey(it, fleet), bar, bar.until - transaction.now());
  }
}

export async function findBar(
  reader: Reader,
  player: string,
  fleet: CommonFleet,
): Promise<Bar | undefined> {
  const bar = await reader.get(barKey(player, fleet));
  return bar && bar.until > reader.now() ? bar : undefined;
}

/** Passes a player's bars on, in a merge or a further erasure. */
export async function copyBars(
  { services: { store }, player }: RequestContext,
  heirs: string[],
): Promise<void> {
  for (
    const { key, id, value } of await store.list(
      tables.barred(hashOf(player)),
      MOST_BARS,
    )
  ) {
    const lifetime = value.until - store.now();
    if (lifetime <= 0) continue;
    await store.transact(key, (transaction) => {
      for (const it of heirs) {
        transaction.set(tables.barred(hashOf(it), id), value, lifetime);
      }
    });
  }
}

export function barKey(player: string, { kind, name }: CommonFleet): Key<Bar> {
  return tables.barred(hashOf(player), `${kind} ${name}`);
}

function hashOf(player: string): string {
  return derivedId(player, "barred");
}
