// Each set of terms has one slot, which holds the game that is waiting for an
// opponent. Every commit that makes or fills such a game checks the slot, so
// two players who arrive together cannot both end up waiting.

import * as v from "valibot";
import { deadlineOf } from "@/engine/match/clock.ts";
import { type Terms, TURN_RULES } from "@/engine/match/terms.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// A waiting page or stream renews its slot at least every 10 s.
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

/** Who is waiting, and when their slot lapses. */
export type Slot = ValueOf<typeof slotTable>;

/** The name of the queue for these terms. */
export function queueName(
  { rules, turns, clock }: Pick<Terms, "rules" | "turns" | "clock">,
): string {
  return `${Object.values(rulesFields(rules)).join(" ")} ${turns} ${clock}`;
}

export function isQueueName(name: string): boolean {
  return TURN_RULES.some((it) => name.includes(` ${it} `));
}

/** The slot, unless it has lapsed. */
export function liveSlot(
  { services }: RequestContext,
  slot: Slot | null,
): Slot | undefined {
  return slot && slot.until > services.now() ? slot : undefined;
}

/** Whether a game is still waiting for a stranger. */
export function isQueued(
  { state: { terms, phase, sides } }: LoadedGame,
): boolean {
  return terms.source.kind === QUEUE && phase.is === "placing" &&
    sides[1].seat.kind === "open";
}

/** The player's latest game from this queue. */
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
 * Updates the slot when a strangers' game is saved. Refuses if another game has
 * taken the slot, or if the player is already in one.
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
