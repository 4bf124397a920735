import type { Command } from "../../engine/match/commands.ts";
import type { Terms } from "../../engine/match/terms.ts";
import type { Layout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { findGame, type SeatedGame } from "../../server/games/load.ts";
import { findOwnGame } from "../../server/games/own_game.ts";
import { hasReceipt, receiptFor } from "../../server/games/receipts.ts";
import { duelSetup } from "../../server/games/setup.ts";
import type { Topic } from "../../server/http/live.ts";
import { derivedId } from "../../server/ids.ts";
import { inBackground, orRefusal, Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import {
  holdSlot,
  isQueued,
  lastFromQueue,
  liveSlot,
  queueName,
  releaseSlot,
  slotKey,
} from "./slot.ts";

const MAX_ATTEMPTS = 50;
const MAX_QUEUES_READ = 100;

/** The terms of the front page's "Anyone". */
export const USUAL_QUEUE = {
  rules: RULES.classic,
  turns: "alternate",
  clock: 30,
} as const;

/**
 * Joins whoever waits on these terms, with this fleet if one is given, or else
 * waits.
 */
export function meetAnyone(
  visit: Visit,
  terms: Terms,
  layout?: Layout,
): Promise<Outcome> {
  const queue = queueName(terms);
  return visit.services.store.inTurn(`queue ${queue}`, async () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const outcome = await orRefusal(arrive(visit, terms, layout), [
        "seat_taken",
        "not_found",
      ]);
      if (!(outcome instanceof Refusal)) return outcome;
    }
    throw new Refusal({ reason: "busy.queue" });
  });
}

/**
 * A sign of life from a player who waits. If they were away and somebody else
 * has begun to wait meanwhile, they join that game and bring their fleet.
 */
export async function keepWaiting(
  visit: Visit,
  game: SeatedGame,
): Promise<SeatedGame> {
  if (!isQueued(game) || await renewSlot(visit, game.id)) return game;
  await act(visit, game.id, [{ type: "vacate" }]);
  const { terms, sides: [{ layout }] } = game.state;
  return meetAnyone(visit, terms, layout);
}

/** Renews a waiting game's slot. False if another game has it. */
function renewSlot(visit: Visit, id: string): Promise<boolean> {
  return visit.services.store.transact(id, async (transaction) => {
    const game = await findGame(visit.services, id, transaction);
    return !game || !isQueued(game) || holdSlot(visit, transaction, game);
  });
}

/** A player who has closed the page must meet nobody. */
function stepAway(visit: Visit, game: SeatedGame): Promise<void> {
  return visit.services.store.transact(
    game.id,
    (transaction) => releaseSlot(transaction, game),
  );
}

/** How many others wait on the usual terms just now. */
export async function othersWaiting(visit: Visit): Promise<number> {
  const slots = await visit.services.store.listCached(
    slotKey(),
    MAX_QUEUES_READ,
  );
  const slot = liveSlot(
    visit,
    slots.find(({ key }) => key.at(-1) === queueName(USUAL_QUEUE))?.value ??
      null,
  );
  return slot && slot.player !== visit.player ? 1 : 0;
}

async function arrive(
  visit: Visit,
  terms: Terms,
  layout?: Layout,
): Promise<Outcome> {
  const { player, key, services: { store } } = visit;
  const queue = queueName(terms);
  const [last, stored] = await Promise.all([
    lastFromQueue(visit, queue, store),
    store.get(slotKey(queue)),
  ]);
  const own = last && await findOwnGame(visit, last.id);
  const slot = liveSlot(visit, stored);
  if (own && isQueued(own) && !await renewSlot(visit, own.id)) {
    await act(visit, own.id, [{ type: "vacate" }]);
  } else if (
    own &&
    (own.state.phase.is === "placing" ||
      hasReceipt(own.stored.receipts, receiptFor(player, key)))
  ) {
    return { ...own, created: false };
  }
  // Strangers know each other only by their generated names.
  const seat = { kind: "player", id: player } as const;
  if (slot && slot.player !== player) {
    const join: Command = { type: "join", seat, layout };
    return { ...await act(visit, slot.game, [join]), created: true };
  }
  const id = derivedId(player, "anyone", key);
  return act(
    visit,
    id,
    [],
    () => duelSetup(visit, terms, [seat, { kind: "open" }], layout),
  );
}

/** What an open stream does for a player who waits for anybody. */
export function waitingHooks(visit: Visit, game: SeatedGame): Partial<Topic> {
  let isWaiting = isQueued(game);
  let beats = 0;
  const renew = (): void => {
    if (isWaiting) inBackground(renewSlot(visit, game.id));
  };
  return {
    onOpen: renew,
    onHeartbeat(stamp): void {
      isWaiting &&= stamp.startsWith("free");
      // Every other one is often enough, and halves the writes.
      if (++beats % 2 === 0) renew();
    },
    onClose: () => isWaiting && inBackground(stepAway(visit, game)),
  };
}
