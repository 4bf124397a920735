import { otherSide } from "../../engine/match/terms.ts";
import { renewSlot, stepAway } from "../../features/queue/pairing.ts";
import { isQueued } from "../../features/queue/slot.ts";
import { LIFETIME_MS, type Topic } from "../http/live.ts";
import { orRefusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { SeatedGame } from "./load.ts";

/**
 * Marks a player as present for as long as their stream is open, and tells
 * them of the other side. That is two writes a stream, and none while it idles.
 */
export function presenceTopic(visit: Visit, { id, side }: SeatedGame): Topic {
  const { store, live, now } = visit.services;
  const own = keys.presence(id, side);
  const mark = (isHere: boolean): void =>
    inBackground(store.transact(String(own), (transaction) => {
      if (isHere) {
        transaction.set(own, { until: now() + LIFETIME_MS }, LIFETIME_MS);
      } else transaction.delete(own);
    }));
  return {
    name: "presence",
    key: keys.presence(id, otherSide(side)),
    stampOf: (value) => Object(value).until > now() ? "here" : "away",
    owner: String(own),
    onOpen: () => mark(true),
    onClose: () => live.isOpenFor(String(own)) || mark(false),
  };
}

/** What an open stream does for a player who waits for anybody. */
export function waitingHooks(visit: Visit, game: SeatedGame): Partial<Topic> {
  let isWaiting = isQueued(game);
  const renew = (): void => {
    if (isWaiting) inBackground(renewSlot(visit, game.id));
  };
  return {
    onOpen: renew,
    onHeartbeat(stamp): void {
      isWaiting &&= stamp.startsWith("free");
      renew();
    },
    onClose: () => isWaiting && inBackground(stepAway(visit, game)),
  };
}

/** The store logs its own failures, and these marks expire by themselves. */
function inBackground(work: Promise<unknown>): void {
  void orRefusal(work, [
    "store_unavailable",
    "busy",
    "damaged_record",
    "newer_record",
  ]);
}
