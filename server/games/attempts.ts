// Daily boards, challenges and rooms share one fleet among many players, each
// of whom gets one attempt at it.

import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/**
 * Identifies a shared fleet, by its kind of game and that kind's `fleetName`.
 */
export interface CommonFleet {
  kind: string;
  name: string;
}

/** The game id of the player's attempt, whether or not they have begun it. */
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
 * After a merge a player can have two attempts at one fleet. When either
 * changes owner or ends, this records which one counts: the first to finish.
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
