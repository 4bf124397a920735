import { otherSide } from "../../engine/match.ts";
import { isOver } from "../games/replay.ts";
import { findOwnGame, saveGame } from "../games/saved_games.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import { allGames } from "./listing.ts";

const KEYS_PER_COMMIT = 200;

/**
 * Erases all that is stored of a visitor. The games go first, so that an
 * erasure that was cut short still finds the rest when it is tried again.
 */
export async function eraseVisitor(visit: Visit): Promise<void> {
  const { store } = visit.services;
  for await (const { id } of allGames(visit)) await eraseGame(visit, id);
  while (true) {
    const prefix = keys.visitor(visit.visitor);
    const entries = await store.list(prefix, KEYS_PER_COMMIT);
    if (entries.length === 0) return;
    await store.transact(visit.visitor, (transaction) => {
      for (const { key } of entries) transaction.delete(key);
    });
  }
}

/** A friend keeps a shared game, with this visitor resigned and taken out. */
function eraseGame(visit: Visit, id: string): Promise<void> {
  return visit.services.store.transact(id, async (transaction) => {
    const loading = findOwnGame(visit, id, transaction);
    const game = await orRefusal(loading, UNREADABLE);
    // One that cannot be read may be a friend's too, so it is left to expire.
    if (!game || game instanceof Refusal) return;

    const { record, side } = game;
    if (!record.seats[otherSide(side)].visitor) {
      const token = record.duel?.invitation;
      if (token) transaction.delete(keys.invitation(token));
      return transaction.delete(keys.game(id));
    }
    const wasOver = isOver(game);
    if (!wasOver) record.resigned = side;
    delete record.seats[side].visitor;
    await saveGame(visit.services, transaction, game, { wasOver });
  });
}
