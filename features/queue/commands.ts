import type { Command } from "@/engine/match/commands.ts";
import type { Terms } from "@/engine/match/terms.ts";
import type { Layout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import {
  holdSlot,
  isQueued,
  lastFromQueue,
  liveSlot,
  queueName,
  releaseSlot,
  slotTable,
} from "@/features/queue/store.ts";
import {
  act,
  actAlways,
  type FeatureCommand,
  type Outcome,
} from "@/server/games/act.ts";
import { findGame, type SeatedGame } from "@/server/games/load.ts";
import { findOwnGame, ownGame } from "@/server/games/own_game.ts";
import { duelSetup } from "@/server/games/setup.ts";
import type { StreamHooks } from "@/server/http/live.ts";
import { hashIdempotencyKey, hasKeyHash } from "@/server/idempotency.ts";
import { derivedId } from "@/server/ids.ts";
import { inBackground, orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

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
