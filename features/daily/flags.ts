// A flag stops a player from beginning a second attempt at a daily fleet, after
// they have erased the first. An attempt that exists is never affected.

import { dailyFleet, flagTable } from "@/features/daily/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import type { Key } from "@/server/store/table.ts";
import type { Reader } from "@/server/store/transaction.ts";

/**
 * `played` allows no other attempt. `seen`, which only earlier releases set,
 * allows a practice one.
 */
export type DailyFlag = "played" | "seen";

/** The player's flag for a date, if any. */
export async function flagOn(
  reader: Reader,
  player: string,
  date: string,
): Promise<DailyFlag | undefined> {
  const flag = await reader.get(flagKey(player, date));
  if (flag === null) return undefined;
  return flag.isSeen ? "seen" : "played";
}

/**
 * Copies the player's flags to other player ids. With `isErased`, an attempt
 * that the player has begun becomes a flag too.
 */
export async function copyFlags(
  context: RequestContext,
  players: string[],
  isErased: boolean,
): Promise<void> {
  const { store, now } = context.services;
  // The player's devices may be in any time zone.
  for (const days of [-1, 0, 1]) {
    const date = isoDate(dayNumber(now()) + days);
    const isBegun = isErased &&
      await ifReadable(findAttempt(context, dailyFleet(date)));
    const flag = isBegun ? "played" : await flagOn(store, context.player, date);
    if (!flag) continue;
    await store.transact(flagKey(context.player, date), (transaction) => {
      for (const player of players) {
        transaction.set(flagKey(player, date), { isSeen: flag === "seen" });
      }
    });
  }
}

/** The key holds a hash, so it does not reveal the erased player's id. */
function flagKey(player: string, date: string): Key<{ isSeen?: boolean }> {
  return flagTable(date, derivedId(player, "played", date));
}
