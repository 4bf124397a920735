import { otherSide } from "../../engine/match/terms.ts";
import { LIFETIME_MS, type Topic } from "../http/live.ts";
import { inBackground } from "../refusal.ts";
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
