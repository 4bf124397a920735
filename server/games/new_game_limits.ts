import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

/** How many unfinished games one player may have while rate limits are on. */
const MAX_UNFINISHED = 1000;

/** Refuses a new game that is over a limit, before any work is done for it. */
export async function allowNewGame(
  { services: { limits, store }, player, address, isNew }: RequestContext,
): Promise<void> {
  if (!limits.areOn) return;
  limits.countNewGame(address, 0);
  const open = isNew
    ? []
    : await store.list(tables.open(player), MAX_UNFINISHED);
  if (open.length >= MAX_UNFINISHED) {
    throw new Refusal({ reason: "too_many_games", count: MAX_UNFINISHED });
  }
}
