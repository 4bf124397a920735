import { otherSide, type Side } from "@/engine/match/terms.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import type { Topic } from "@/server/http/live.ts";
import { inBackground } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { STREAM_LIFETIME_MS, tables } from "@/server/store/tables.ts";

/**
 * Records that a player is present while their event stream is open, and tells
 * them whether their opponent is. It writes only when the stream opens and
 * closes.
 */
export function presenceTopic(
  context: RequestContext,
  { id, side }: SeatedGame,
  isHidden: boolean,
): Topic {
  const { store, live, now } = context.services;
  const key = tables.presence(id, side);
  const [visibleTag, hiddenTag] = [`${key.name} visible`, `${key.name} hidden`];
  const update = (): void =>
    inBackground(store.transact(key, (transaction) => {
      const isLooking = live.isOpenFor(visibleTag);
      if (!isLooking && !live.isOpenFor(hiddenTag)) {
        return transaction.delete(key);
      }
      transaction.set(key, { until: now() + STREAM_LIFETIME_MS, isLooking });
    }));
  return {
    name: "presence",
    key: tables.presence(id, otherSide(side)),
    versionOf: (value) => Object(value).until > now() ? "here" : "away",
    tag: isHidden ? hiddenTag : visibleTag,
    onOpen: update,
    onClose: update,
  };
}

/** Whether one side's player has the game open in a visible tab. */
export async function isLookingAt(
  { store, now }: Services,
  id: string,
  side: Side,
): Promise<boolean> {
  const presence = await store.get(tables.presence(id, side));
  return presence !== null && presence.until > now() && presence.isLooking;
}
