// Pairs strangers. Each set of terms has one slot, which holds the game that is waiting for an
// opponent. Every commit that makes or fills such a game checks the slot, so
// two players who arrive together cannot both end up waiting.

import * as v from "valibot";
import { deadlineOf } from "@/engine/match/clock.ts";
import type { Command } from "@/engine/match/commands.ts";
import { type Terms, TURN_RULES } from "@/engine/match/terms.ts";
import type { Layout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import {
  act,
  actAlways,
  type FeatureCommand,
  type Outcome,
} from "@/server/games/act.ts";
import { CASUAL, type GameKind, STRICT } from "@/server/games/kinds.ts";
import {
  findGame,
  type LoadedGame,
  playersIn,
  type SeatedGame,
} from "@/server/games/load.ts";
import { findOwnGame, ownGame } from "@/server/games/own_game.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields, rulesLabel } from "@/server/games/rules_fields.ts";
import { duelSetup } from "@/server/games/setup.ts";
import { duelTerms } from "@/server/games/start.ts";
import type { StreamHooks } from "@/server/http/live.ts";
import { hashIdempotencyKey, hasKeyHash } from "@/server/idempotency.ts";
import { derivedId } from "@/server/ids.ts";
import { inBackground, orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// A waiting page or stream renews its slot at least every 10 s.
const GONE_AFTER_MS = 14_000;
const JUST_RENEWED_MS = 500;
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
  // The page that follows an arrival finds the slot just taken.
  if (slot && until - slot.until < JUST_RENEWED_MS) return true;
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

/** A duel with whoever is waiting in the queue. */
export const STRANGERS: GameKind = {
  id: QUEUE,
  // Nobody waits for a stranger for longer than ten minutes.
  policy: { ...STRICT, remote: true, seatSeconds: 600 },
  title: (t, view) =>
    view.them.seat.kind === "player"
      ? CASUAL.title(t, view)
      : t("game.anyone", { rules: rulesLabel(view.terms.rules) }),
  onOpen: keepWaiting,
  streamHooks: waitingHooks,
  request: {
    value: "anyone",
    start: (context, { clock = USUAL_QUEUE.clock, ...request }) =>
      meetAnyone(context, duelTerms({ ...request, clock }, QUEUE)),
  },
};

const MAX_ATTEMPTS = 50;

/** The terms of the front page's "Anyone". */
export const USUAL_QUEUE = {
  rules: RULES.classic,
  turns: "alternate",
  clock: 30,
} as const;

/**
 * Pairs the player with whoever is waiting on these terms, or else makes them
 * wait. `layout` is a fleet that they have already placed.
 */
export function meetAnyone(
  context: RequestContext,
  terms: Terms,
  layout?: Layout,
): Promise<Outcome> {
  const queue = queueName(terms);
  return context.services.store.withLock(`queue ${queue}`, async () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const outcome = await orRefusal(arrive(context, terms, layout), [
        "seat_taken",
        "not_found",
      ]);
      if (!(outcome instanceof Refusal)) return outcome;
    }
    throw new Refusal({ reason: "busy.queue" });
  });
}

/**
 * Renews a waiting player's slot. If it lapsed and somebody else has taken it,
 * the player joins that person's game instead, and keeps their fleet.
 */
export async function keepWaiting(
  context: RequestContext,
  game: SeatedGame,
): Promise<SeatedGame> {
  if (!isQueued(game) || await renewSlot(context, game.id)) return game;
  if (!await leaveQueue(context, game.id)) return ownGame(context, game.id);
  const { terms, sides: [{ layout }] } = game.state;
  return meetAnyone(context, terms, layout);
}

/** Deletes a waiting game. False if an opponent has come at the last moment. */
export async function leaveQueue(
  context: RequestContext,
  id: string,
): Promise<boolean> {
  const unlessJoined: FeatureCommand = {
    type: "feature",
    decide({ sides }): [] {
      if (sides[1].seat.kind === "open") return [];
      throw new Refusal({ reason: "seat_taken" });
    },
  };
  const leaving = actAlways(context, id, unlessJoined, { type: "vacate" });
  return !(await orRefusal(leaving, ["seat_taken"]) instanceof Refusal);
}

/** Renews a waiting game's slot. False if another game has it. */
function renewSlot(context: RequestContext, id: string): Promise<boolean> {
  return context.services.store.transact(
    tables.game(id),
    async (transaction) => {
      const game = await findGame(context.services, id, transaction);
      return !game || !isQueued(game) || holdSlot(context, transaction, game);
    },
  );
}

/** Frees the slot of a player who has closed the page. */
function stepAway(context: RequestContext, game: SeatedGame): Promise<void> {
  return context.services.store.transact(
    tables.game(game.id),
    (transaction) => releaseSlot(transaction, game),
  );
}

/** How many others wait on the usual terms just now. */
export async function othersWaiting(context: RequestContext): Promise<number> {
  const { store } = context.services;
  const key = slotTable(queueName(USUAL_QUEUE));
  const { mayBeStale } = await store.readStale(key, () => store.get(key));
  const slot = liveSlot(context, mayBeStale);
  return slot && slot.player !== context.player ? 1 : 0;
}

async function arrive(
  context: RequestContext,
  terms: Terms,
  layout?: Layout,
): Promise<Outcome> {
  const { player, idempotencyKey: key, services: { store } } = context;
  const queue = queueName(terms);
  const [last, stored] = await Promise.all([
    lastFromQueue(context, queue, store),
    store.get(slotTable(queue)),
  ]);
  const own = last && await findOwnGame(context, last.id);
  const slot = liveSlot(context, stored);
  if (own && isQueued(own) && !await renewSlot(context, own.id)) {
    await act(context, own.id, [{ type: "vacate" }]);
  } else if (
    own &&
    (own.state.phase.is === "placing" ||
      hasKeyHash(own.stored.receipts, hashIdempotencyKey(player, key)))
  ) {
    return { ...own, created: false };
  }
  // Strangers know each other only by their generated names.
  const seat = { kind: "player", id: player } as const;
  if (slot && slot.player !== player) {
    const join: Command = { type: "join", seat, layout };
    return { ...await act(context, slot.game, [join]), created: true };
  }
  const id = derivedId(player, "anyone", key);
  return act(
    context,
    id,
    [],
    () => duelSetup(context, terms, [seat, { kind: "open" }], layout),
  );
}

/** Keeps a waiting player's slot for as long as their event stream is open. */
export function waitingHooks(
  context: RequestContext,
  game: SeatedGame,
): StreamHooks {
  let isWaiting = isQueued(game);
  let beats = 0;
  const renew = (): void => {
    if (isWaiting) inBackground(renewSlot(context, game.id));
  };
  return {
    onOpen: renew,
    onHeartbeat(version): void {
      isWaiting &&= version.startsWith("free");
      // Renewing on every second heartbeat is enough, and halves the writes.
      if (++beats % 2 === 0) renew();
    },
    onClose: () => isWaiting && inBackground(stepAway(context, game)),
  };
}
