import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";

/** How many unfinished games one player may have while rate limits are on. */
const MAX_UNFINISHED = 1000;

/** Counts a game that is about to be stored, or refuses it. */
export async function allowNewGame(
  { services: { limits, store }, player, address, isNew }: Visit,
): Promise<void> {
  if (!limits.areOn) return;
  const open = isNew ? [] : await store.list(keys.open(player), MAX_UNFINISHED);
  if (open.length >= MAX_UNFINISHED) {
    throw new Refusal({ reason: "too_many_games", count: MAX_UNFINISHED });
  }
  limits.countNewGame(address);
}
