// Flags that stop a player from getting a ranked attempt at a daily fleet which
// they already know, whether through erasing their data or through a challenge.

import { dailyFleet, flagTable } from "@/features/daily/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Key } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** `played` allows no other attempt, and `seen` only a practice one. */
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

/** Flags a board's fleet as seen, unless the player has finished that board. */
export async function flagFleetSeen(
  context: RequestContext,
  transaction: Transaction,
  date: string,
): Promise<void> {
  const attempt = await findAttempt(context, dailyFleet(date));
  if (
    attempt?.state.phase.is === "over" ||
    await flagOn(transaction, context.player, date)
  ) return;
  setFlag(transaction, context.player, date, "seen");
}

/**
 * Copies the player's flags to other player ids. With `isErased`, an attempt
 * that the player has begun becomes a `played` flag too.
 */
export async function copyFlags(
  context: RequestContext,
  players: string[],
  isErased: boolean,
): Promise<void> {
  const { store, now } = context.services;
  // The player's devices may be in any time zone.
  for (
    const date of [-1, 0, 1].map((days) => isoDate(dayNumber(now()) + days))
  ) {
    const isBegun = isErased && await findAttempt(context, dailyFleet(date));
    const flag = isBegun ? "played" : await flagOn(store, context.player, date);
    if (!flag) continue;
    await store.transact(flagKey(context.player, date), async (transaction) => {
      for (const player of players) {
        if (flag === "played") setFlag(transaction, player, date, flag);
        else await flagFleetSeen({ ...context, player }, transaction, date);
      }
    });
  }
}

function setFlag(
  transaction: Transaction,
  player: string,
  date: string,
  flag: DailyFlag,
): void {
  transaction.set(flagKey(player, date), { isSeen: flag === "seen" });
}

/** The key holds a hash, so it does not reveal the erased player's id. */
function flagKey(player: string, date: string): Key<{ isSeen?: boolean }> {
  return flagTable(date, derivedId(player, "played", date));
}
