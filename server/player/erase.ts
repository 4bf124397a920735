// Erasing takes many commits. The first marks the player as leaving, so that
// nobody can join them. Then their other browsers are parted from them, so that
// no new data arrives while the old is deleted. If the erasure is interrupted,
// the next request of the browser that asked for it resumes it.

import { actAlways } from "@/server/games/act.ts";
import { copyBars } from "@/server/games/bars.ts";
import {
  saveSession,
  type Session,
  transactAs,
} from "@/server/identity/sessions.ts";
import { derivedId } from "@/server/ids.ts";
import { finishMerges } from "@/server/player/merge.ts";
import { deleteKeys, releaseGames } from "@/server/player/player_keys.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { Store } from "@/server/store/store.ts";
import { playerKeys, tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

const OLD_COOKIE_MS = 10 * 60_000;

/**
 * Erases all that is stored of a player. This browser goes on as `newcomer`,
 * with a new cookie.
 */
export async function erasePlayer(
  context: RequestContext & { session: string },
  newcomer: string,
): Promise<void> {
  const { player, session: id, services: { store } } = context;
  const key = tables.leaving(player);
  await store.withLock(`erase ${player}`, async () => {
    await transactAs(context, key, async (transaction) => {
      if (await transaction.get(key)) {
        throw new Refusal({ reason: "busy.player" });
      }
      const session = await transaction.get(tables.session(id)) ?? { player };
      transaction.set(key, {
        successors: [player, newcomer, playerAfterErasure(id, session)],
      });
      transaction.set(tables.session(id), { ...session, isErasing: true });
    });
    await finishErasure(context);
  });
  await shortenSession(store, id);
}

/**
 * The old cookie keeps a session only if another process joined in the erasure.
 * It is about to be replaced, so that session lapses unless it is used again.
 */
function shortenSession(store: Store, id: string): Promise<void> {
  const key = tables.session(id);
  return store.transact(key, async (transaction) => {
    const session = await transaction.get(key);
    if (session && !session.wasSignedOut) {
      transaction.set(key, session, OLD_COOKIE_MS);
    }
  });
}

/**
 * Goes on with an erasure that was interrupted, or that another request is
 * still carrying out.
 */
export async function resumeErasure(
  context: RequestContext & { session: string },
): Promise<void> {
  const { player, services: { store } } = context;
  const key = tables.leaving(player);
  // If this process is erasing already, the lock waits for that to end.
  await store.withLock(`erase ${player}`, async () => {
    await store.transact(key, async (transaction) => {
      const leaving = await transaction.get(key);
      if (leaving) transaction.set(key, { ...leaving, isResumed: true });
    });
    await finishErasure(context);
  });
}

/** Every step of this may be repeated. */
async function finishErasure(
  request: RequestContext & { session: string },
): Promise<void> {
  const { player, services: { store, sessions } } = request;
  const context = { ...request, session: undefined, isNew: false };
  const key = tables.leaving(player);
  if (await store.get(key)) {
    await finishMerges(context);
    await deleteKeys(
      context,
      tables.devices(player),
      ({ id }) => partDevice(context, id),
    );
    sessions.clearCache();
    await deleteEverything(context);
  }
  await store.transact(key, async (transaction) => {
    const leaving = await transaction.get(key);
    transaction.delete(key);
    // The erased id can be used again only if no other process may still be
    // deleting under it.
    const isIdFree = leaving && !leaving.isResumed;
    for (const id of new Set([request.session, player])) {
      const session = await transaction.get(tables.session(id));
      if (session?.player !== player || !session.isErasing) continue;
      startAfresh(
        transaction,
        id,
        session,
        isIdFree && !session.wasSignedOut
          ? id
          : playerAfterErasure(id, session),
      );
    }
  });
  sessions.clearCache();
}

/**
 * Makes a linked browser a newcomer. The one whose own id is being erased has
 * to wait for the end.
 */
function partDevice(
  { player, services }: RequestContext,
  id: string,
): Promise<void> {
  const key = tables.leaving(player);
  return services.store.transact(key, async (transaction) => {
    const session = await transaction.get(tables.session(id));
    const leaving = await transaction.get(key);
    if (!leaving || session?.player !== player || session.isErasing) return;
    const next = playerAfterErasure(id, session);
    if (id === player) {
      transaction.set(tables.session(id), { ...session, isErasing: true });
    } else startAfresh(transaction, id, session, next);
    transaction.set(key, {
      ...leaving,
      successors: [...leaving.successors!, next],
    });
  });
}

/**
 * The player id that a session goes on with. It is the session's own, unless
 * that is the id being erased, or may be that of a player who signed it out.
 */
function playerAfterErasure(
  id: string,
  { player, wasSignedOut }: Session,
): string {
  return id === player || wasSignedOut ? derivedId(id, player, "erased") : id;
}

function startAfresh(
  transaction: Transaction,
  id: string,
  { wasSignedOut }: Session,
  player: string,
): void {
  if (player === id) transaction.delete(tables.session(id));
  else saveSession(transaction, id, { player, wasSignedOut });
}

async function deleteEverything(context: RequestContext): Promise<void> {
  const { player, services: { store, features } } = context;
  const { successors = [] } = await store.get(tables.leaving(player)) ?? {};
  await copyBars(context, successors);
  // During the first pass, other people can still join one of the player's
  // games, or invite them to one. The second pass deletes what that has added.
  for (let pass = 0; pass < 2; pass++) {
    for (const feature of features) {
      await feature.player?.erase(context);
    }
    await releaseGames(
      context,
      (id) => actAlways(context, id, { type: "vacate" }),
    );
  }
  await deleteKeys(context, playerKeys(player));
}
