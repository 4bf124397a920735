// Some fleets are hunted by many players, once each.

import { derivedId } from "../ids.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { findGame, type LoadedGame, playersIn } from "./load.ts";
import type { Change } from "./pointers.ts";

/**
 * A fleet that many hunt: its kind of game, and what that kind's `fleetName`
 * gives.
 */
export interface CommonFleet {
  kind: string;
  name: string;
}

/**
 * The id of the attempt that stands for a player. There is one, whether or not
 * it has been begun.
 */
export async function attemptId(
  { player, isNew, services }: Visit,
  { kind, name }: CommonFleet,
  reader: Reader = services.store,
): Promise<string> {
  const adopted = isNew ? null : await reader.get(keys.resumed(player, name));
  return String(adopted ?? derivedId(player, kind, name));
}

/**
 * Linking devices can leave a player with two attempts at one fleet. The first
 * to be finished stands, which is settled when one changes hands or ends.
 */
export async function updateAttempt(
  visit: Visit,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const { kind, state } = game;
  const name = kind.fleetName?.(state.terms.source);
  if (!name || !before) return;
  const [from, owner] = [before, game].map((it) =>
    playersIn(it.state)[0]?.player
  );
  if (!owner || from === owner && !hasEnded) return;
  const standingOf = (player: string): Promise<string> =>
    attemptId(
      { ...visit, player, isNew: false },
      { kind: kind.id, name },
      transaction,
    );
  const isAdopted = from !== owner;
  if (isAdopted && await standingOf(from) !== game.id) return;
  const rivalId = await standingOf(owner);
  if (rivalId === game.id) return;
  const rival = await findGame(visit.services, rivalId, transaction);
  const own = isAdopted ? before : game;
  const [first, second] = rival && endOf(rival) <= endOf(own)
    ? [rival, own]
    : [own, rival];
  transaction.set(keys.resumed(owner, name), first.id, keys.resumed.lifetime);
  if (isAdopted && second?.state.phase.is === "over") {
    await kind.discount?.(transaction, second);
  }
}

function endOf({ stored, state }: LoadedGame): number {
  return state.phase.is === "over" ? stored.ended ?? stored.updated : Infinity;
}
