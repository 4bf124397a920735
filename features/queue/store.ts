// For each set of terms the store holds at most one game that waits for
// anybody. Its slot is checked in the commit that makes or fills a game, so
// that two who arrive together cannot both wait.

import * as v from "valibot";
import { deadlineOf } from "@/engine/match/clock.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// A waiting page or stream gives a sign of life at least every 10 s.
const GONE_AFTER_MS = 14_000;
const KEEP_POINTER_MS = 86_400_000;

/** The stored kind of a game between strangers. */
export const QUEUE = "queue";

/** By the queue's name. */
export const slotTable = defineTable(
  "queue *",
  GONE_AFTER_MS,
  defineFormat(1, { game: v.string(), player: v.string(), until: time }),
);

/** Who waits, and until when they count as there. */
export type Slot = ValueOf<typeof slotTable>;

/** The name of the queue for these terms. */
export function queueName(
  { rules, turns, clock }: Pick<Terms, "rules" | "turns" | "clock">,
): string {
  return `${Object.values(rulesFields(rules)).join(" ")} ${turns} ${clock}`;
}

/** The slot in a stored value, unless its player has gone. */
export function liveSlot(
  { services }: RequestContext,
  slot: Slot | null,
): Slot | undefined {
  return slot && slot.until > services.now() ? slot : undefined;
}

/** Whether a game waits for anybody. */
export function isQueued(
  { state: { terms, phase, sides } }: LoadedGame,
): boolean {
  return terms.source.kind === QUEUE && phase.is === "placing" &&
    sides[1].seat.kind === "open";
}

/** The game that the player last came to by this queue. */
export async function lastFromQueue(
  context: RequestContext,
  queue: string,
  reader: Reader,
): Promise<LoadedGame | null> {
  const id = await reader.get(tables.resumed(context.player, queue));
  return findGame(context.services, String(id));
}

/**
 * Takes or renews the slot for a game. False if somebody else is waiting in it.
 */
export async function holdSlot(
  context: RequestContext,
  transaction: Transaction,
  game: LoadedGame,
): Promise<boolean> {
  const key = slotTable(queueName(game.state.terms));
  const slot = liveSlot(context, await transaction.get(key));
  if (slot && slot.game !== game.id) return false;
  const until = Math.min(
    context.services.now() + GONE_AFTER_MS,
    deadlineOf(game.state)!,
  );
  transaction.set(key, { game: game.id, player: context.player, until });
  return true;
}

/** Empties the slot, if this game is in it. */
export async function releaseSlot(
  transaction: Transaction,
  { id, state }: LoadedGame,
): Promise<void> {
  const key = slotTable(queueName(state.terms));
  if ((await transaction.get(key))?.game === id) {
    transaction.delete(key);
  }
}

/**
 * Keeps the queue in step with a game that is being saved. Refuses if it has
 * moved on.
 */
export async function updateQueue(
  context: RequestContext,
  transaction: Transaction,
  { before, game }: Change,
): Promise<void> {
  const wasQueued = before !== null && isQueued(before);
  const arrives = before
    ? wasQueued && playersIn(game.state).length === 2
    : isQueued(game);
  if (wasQueued && !isQueued(game)) await releaseSlot(transaction, game);
  if (!arrives) return;

  const queue = queueName(game.state.terms);
  const last = await lastFromQueue(context, queue, transaction);
  const isInAlready = last?.state.phase.is === "placing" && last.id !== game.id;
  if (isInAlready || !before && !await holdSlot(context, transaction, game)) {
    throw new Refusal({ reason: "seat_taken" });
  }
  transaction.set(
    tables.resumed(context.player, queue),
    game.id,
    KEEP_POINTER_MS,
  );
}
