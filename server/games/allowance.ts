import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";

/** How many unfinished games one player may have while rate limits are on. */
const MAX_UNFINISHED = 1000;

/** Refuses a new game that is over a limit, before any work is done for it. */
export async function allowNewGame(
  { services: { limits, store }, player, address, isNew }: Visit,
): Promise<void> {
  if (!limits.areOn) return;
  limits.allowNewGame(address);
  const open = isNew ? [] : await store.list(keys.open(player), MAX_UNFINISHED);
  if (open.length >= MAX_UNFINISHED) {
    throw new Refusal({ reason: "too_many_games", count: MAX_UNFINISHED });
  }
}
