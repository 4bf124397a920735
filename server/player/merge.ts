// Merges two players who turn out to be one person. One commit records the
// merge. The source's sessions are moved first, after which the source gains no
// new data (see `transactAs`), and then its data is moved step by step. If the
// merge is interrupted, the player's next request resumes it.

import { actAlways } from "@/server/games/act.ts";
import { copyBars } from "@/server/games/bars.ts";
import { findGame } from "@/server/games/load.ts";
import { COMPUTER_DUEL } from "@/server/games/pointers.ts";
import { RULES_NAMES } from "@/server/games/rules_fields.ts";
import { namedSeat, saveName } from "@/server/identity/profile.ts";
import { saveSession } from "@/server/identity/sessions.ts";
import {
  deleteKeys,
  moveKey,
  moveKeys,
  releaseGames,
} from "@/server/player/player_keys.ts";
import { orRefusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable, UNREADABLE } from "@/server/store/format.ts";
import type { Store } from "@/server/store/store.ts";
import type { Key } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

const MOST_AT_ONCE = 50;

/**
 * Records a merge. The commit must have checked that neither player is leaving.
 */
export function beginMerge(
  transaction: Transaction,
  from: string,
  into: string,
): void {
  transaction.set(tables.merging(into, from), {});
  transaction.set(tables.leaving(from), { into });
}

/**
 * The id that a player will have once their merges have finished; undefined if
 * they are being erased.
 */
export async function finalIdOf(
  reader: Reader,
  player: string,
): Promise<string | undefined> {
  const leaving = await reader.get(tables.leaving(player));
  return leaving ? leaving.into && finalIdOf(reader, leaving.into) : player;
}

/**
 * Finishes every merge into this player. `waiting` are the merges further up the chain, which cannot finish before
 * these.
 */
export async function finishMerges(
  target: RequestContext,
  waiting: Key[] = [],
): Promise<void> {
  const { store, sessions } = target.services;
  const merges = await store.list(tables.merging(target.player), MOST_AT_ONCE);
  for (const { key, id } of merges) {
    if (waiting.some(({ parts: [, into] }) => into === id)) {
      await breakCircle(store, key, waiting);
      continue;
    }
    // The source's sessions are about to move, so there is none to check.
    const source = { ...target, player: id, session: undefined, isNew: false };
    await finishMerges(source, [...waiting, key]);
    await store.withLock(`merge ${id}`, async () => {
      if (await store.get(key) === null) return;
      await moveSessions(source, target.player);
      sessions.clearCache();
      await moveEverything(source, { ...source, player: target.player });
      await store.transact(key, (transaction) => {
        transaction.delete(key);
        transaction.delete(tables.leaving(id));
      });
    });
  }
}

/**
 * An earlier release could record two players as merging into each other. This
 * drops one of those merges, unless somebody else has just dropped another.
 */
function breakCircle(store: Store, merge: Key, others: Key[]): Promise<void> {
  return store.transact(merge, async (transaction) => {
    for (const key of others) if (await transaction.get(key) === null) return;
    transaction.delete(merge);
  });
}

function moveSessions(context: RequestContext, target: string): Promise<void> {
  const { player, services: { store } } = context;
  return deleteKeys(
    context,
    tables.devices(player),
    ({ id }) =>
      store.transact(tables.session(id), async (transaction) => {
        const session = await transaction.get(tables.session(id));
        if (session?.player === player) {
          saveSession(transaction, id, { ...session, player: target });
        }
      }),
  );
}

async function moveEverything(
  context: RequestContext,
  target: RequestContext,
): Promise<void> {
  // A target who skipped the name prompt has a profile, but no name to keep.
  const { name } = await namedSeat(context);
  if (name && !(await namedSeat(target)).name) await saveName(target, name);
  await moveKey(target, tables.profile(context.player));
  const seat = await namedSeat(target);
  await keepLatestGames(context, target);
  // Move the games first: until then, an opponent can add to the source's
  // totals.
  await releaseGames(
    context,
    (id) => actAlways(context, id, { type: "reseat", seat }),
  );
  await moveKeys(context, target, tables.resumed);
  await copyBars(context, [target.player]);
  for (const { player } of context.services.features) {
    if (player) await orRefusal(player.merge(context, target), UNREADABLE);
  }
}

/**
 * Where both players have a casual game to go back to, keeps the one that was
 * played last. Moving a game counts as a change to it, so this comes first.
 */
async function keepLatestGames(
  source: RequestContext,
  target: RequestContext,
): Promise<void> {
  const { services, services: { store } } = source;
  for (const name of [...RULES_NAMES, COMPUTER_DUEL]) {
    const [from, to] = [source, target].map(({ player }) =>
      tables.resumed(player, name)
    );
    await store.transact(to, async (transaction) => {
      const lastPlayed = async (key: Key<string>): Promise<number> => {
        const game = await ifReadable(
          findGame(services, await transaction.get(key) ?? ""),
        );
        return game && game.state.phase.is !== "over" ? game.stored.updated : 0;
      };
      const id = await transaction.get(from);
      if (!id) return;
      if (await lastPlayed(from) > await lastPlayed(to)) {
        transaction.set(to, id);
      }
      transaction.delete(from);
    });
  }
}
