// When two players turn out to be one person, the first joins the second. One
// commit moves the sessions and leaves a job, which any request of the heir's
// finishes. From that commit on the old player gains no game (see
// `transactAs`), and every step is checked, so the job can be cut short or run
// twice.

import { act } from "../games/act.ts";
import { friendlySeat, saveName } from "../identity/profile.ts";
import { orRefusal } from "../refusal.ts";
import { unkeyed, type Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { dropKeys, moveKey, moveKeys, releaseGames } from "./clearing.ts";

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
  transaction.set(keys.merging(into, from), {}, keys.merging.lifetime);
}

/** Finishes every merge into this visit's player. */
export async function finishMerges(heir: Visit): Promise<void> {
  const { store } = heir.services;
  for (
    const { key } of await store.list(keys.merging(heir.player), MOST_AT_ONCE)
  ) {
    // Without a session, these visits act for players whom no browser is now.
    const old = {
      ...heir,
      player: String(key.at(-1)),
      session: undefined,
      isNew: false,
    };
    await store.inTurn(`merge ${old.player}`, async () => {
      if (await store.get(key) === null) return;
      await finishMerges(old);
      await handOver(old, { ...old, player: heir.player });
      await store.transact(heir.player, (it) => it.delete(key));
    });
  }
}

async function handOver(visit: Visit, heir: Visit): Promise<void> {
  // An heir who has only skipped the question has a profile, but no name to keep.
  const { name } = await friendlySeat(visit);
  if (name && !(await friendlySeat(heir)).name) await saveName(heir, name);
  await moveKey(heir, keys.profile(visit.player), keys.profile.lifetime);
  const seat = await friendlySeat(heir);
  // Games go first: until one has moved, a friend can still add to the old
  // totals.
  await releaseGames(
    visit,
    (id) => act(unkeyed(visit), id, [{ type: "reseat", seat }]),
  );
  await moveKeys(visit, heir, keys.resumed);
  await dropKeys(visit, keys.linked(visit.player));
  for (const { player } of visit.services.features) {
    if (player) await orRefusal(player.merge(visit, heir), UNREADABLE);
  }
}
