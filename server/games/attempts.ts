// Some fleets are hunted by many players, once each.

import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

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
  { player, isNew, services }: RequestContext,
  { kind, name }: CommonFleet,
  reader: Reader = services.store,
): Promise<string> {
  const inherited = isNew
    ? null
    : await reader.get(tables.resumed(player, name));
  return inherited ?? derivedId(player, kind, name);
}

/**
 * Linking devices can leave a player with two attempts at one fleet. The first
 * to be finished stands, which is settled when one changes hands or ends.
 */
export async function updateAttempt(
  context: RequestContext,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const { kind, state } = game;
  const name = kind.fleetName?.(state.terms.source);
  if (!name || !before) return;
  const [from, to] = [before, game].map((it) => playersIn(it.state)[0]?.player);
  if (!to || from === to && !hasEnded) return;
  const countingAttemptOf = (player: string): Promise<string> =>
    attemptId(
      { ...context, player, isNew: false },
      { kind: kind.id, name },
      transaction,
    );
  const isMerged = from !== to;
  if (isMerged && await countingAttemptOf(from) !== game.id) return;
  const rivalId = await countingAttemptOf(to);
  if (rivalId === game.id) return;
  const rival = await findGame(context.services, rivalId, transaction);
  const own = isMerged ? before : game;
  const [first, second] = rival && endOf(rival) <= endOf(own)
    ? [rival, own]
    : [own, rival];
  transaction.set(tables.resumed(to, name), first.id);
  if (isMerged && second?.state.phase.is === "over") {
    await kind.discount?.(transaction, second);
  }
}

function endOf({ stored, state }: LoadedGame): number {
  return state.phase.is === "over" ? stored.ended ?? stored.updated : Infinity;
}
