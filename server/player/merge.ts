// Merges two players who turn out to be one person. One commit moves the
// source's sessions to the target and records the merge. After that the source
// gains no new data (see `transactAs`), and its data is moved step by step. If
// the merge is interrupted, the player's next request resumes it.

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
 * Records a merge, in the commit that moves the source's sessions to the
 * target.
 */
export function beginMerge(
  transaction: Transaction,
  from: string,
  into: string,
): void {
  transaction.set(tables.merging(into, from), {});
}

/** Finishes every merge into this player. */
export async function finishMerges(target: RequestContext): Promise<void> {
  const { store } = target.services;
  for (
    const { key, id } of await store.list(
      tables.merging(target.player),
      MOST_AT_ONCE,
    )
  ) {
    // The source has no session any more, so there is none to check.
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
  // A target who skipped the name prompt has a profile, but no name to keep.
  const { name } = await namedSeat(context);
  if (name && !(await namedSeat(target)).name) {
    await saveName(target, name);
  }
  await moveKey(target, tables.profile(context.player));
  const seat = await namedSeat(target);
  // Move the games first: until then, an opponent can add to the source's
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
