// When two players turn out to be one person, the first joins the second. One
// commit moves the sessions and leaves a job, which any request of the heir's
// finishes. From that commit on the old player gains no game (see
// `transactAs`), and every step is checked, so the job can be cut short or run
// twice.

import { actAlways } from "@/server/games/act.ts";
import { namedSeat, saveName } from "@/server/identity/profile.ts";
import {
  deleteKeys,
  moveKey,
  moveKeys,
  releaseGames,
} from "@/server/player/player_keys.ts";
import { orRefusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { UNREADABLE } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

const MOST_AT_ONCE = 50;

/**
 * Begins a merge, in the commit that gives the first player's sessions to the
 * second.
 */
export function beginMerge(
  transaction: Transaction,
  from: string,
  into: string,
): void {
  transaction.set(tables.merging(into, from), {});
}

/** Finishes every merge into this visit's player. */
export async function finishMerges(target: RequestContext): Promise<void> {
  const { store } = target.services;
  for (
    const { key, id } of await store.list(
      tables.merging(target.player),
      MOST_AT_ONCE,
    )
  ) {
    // Without a session, these visits act for players whom no browser is now.
    const source = { ...target, player: id, session: undefined, isNew: false };
    await store.withLock(`merge ${source.player}`, async () => {
      if (await store.get(key) === null) return;
      await finishMerges(source);
      await moveEverything(source, { ...source, player: target.player });
      await store.delete(key);
    });
  }
}

async function moveEverything(
  context: RequestContext,
  target: RequestContext,
): Promise<void> {
  // An heir who has only skipped the question has a profile, but no name to keep.
  const { name } = await namedSeat(context);
  if (name && !(await namedSeat(target)).name) {
    await saveName(target, name);
  }
  await moveKey(target, tables.profile(context.player));
  const seat = await namedSeat(target);
  // Games go first: until one has moved, a friend can still add to the old
  // totals.
  await releaseGames(
    context,
    (id) => actAlways(context, id, { type: "reseat", seat }),
  );
  await moveKeys(context, target, tables.resumed);
  await deleteKeys(context, tables.devices(context.player));
  for (const { player } of context.services.features) {
    if (player) await orRefusal(player.merge(context, target), UNREADABLE);
  }
}
