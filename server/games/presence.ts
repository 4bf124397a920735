import { otherSide, type Side } from "../../engine/match/terms.ts";
import { LIFETIME_MS, type Topic } from "../http/live.ts";
import { inBackground } from "../refusal.ts";
import type { Services, Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { SeatedGame } from "./load.ts";

/**
 * Marks a player as present for as long as their stream is open, and tells them
 * of the other side. That is two writes a stream, and none while it idles.
 */
export function presenceTopic(
  visit: Visit,
  { id, side }: SeatedGame,
  isHidden: boolean,
): Topic {
  const { store, live, now } = visit.services;
  const own = keys.presence(id, side);
  const [seen, hidden] = [`${own} seen`, `${own} hidden`];
  const mark = (): void =>
    inBackground(store.transact(String(own), (transaction) => {
      const isLooking = live.isOpenFor(seen);
      if (!isLooking && !live.isOpenFor(hidden)) transaction.delete(own);
      else {transaction.set(
          own,
          { until: now() + LIFETIME_MS, isLooking },
          LIFETIME_MS,
        );}
    }));
  return {
    name: "presence",
    key: keys.presence(id, otherSide(side)),
    stampOf: (value) => Object(value).until > now() ? "here" : "away",
    owner: isHidden ? hidden : seen,
    onOpen: mark,
    onClose: mark,
  };
}

/** Whether a side has the game before them, on a page that can be seen. */
export async function isLookingAt(
  { store, now }: Services,
  id: string,
  side: Side,
): Promise<boolean> {
  const { until, isLooking } = Object(
    await store.get(keys.presence(id, side)),
  );
  return until > now() && isLooking;
}
