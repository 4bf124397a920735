// What is known of a player and a day's board apart from their attempt, so that
// neither erasing nor a challenge gives a ranked try at a fleet that they know.

import { dayNumber, isoDate } from "../../server/days.ts";
import type { CommonFleet } from "../../server/games/attempts.ts";
import { findAttempt } from "../../server/games/own_game.ts";
import { derivedId } from "../../server/ids.ts";
import type { Visit } from "../../server/services.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import { dailyKeys } from "./storage.ts";

/** `played` allows no other attempt, and `seen` only a practice one. */
export type DailyMark = "played" | "seen";

/** The board of a date, as a fleet that many hunt. */
export function dailyFleet(date: string): CommonFleet {
  return { kind: "daily", name: date };
}

/** The player's mark on a date, if any. */
export async function markOn(
  reader: Reader,
  player: string,
  date: string,
): Promise<DailyMark | undefined> {
  const mark = await reader.get(markKey(player, date));
  if (mark === null) return undefined;
  return Object(mark).isSeen ? "seen" : "played";
}

/**
 * Marks a board's fleet as seen, unless the player has finished their attempt
 * at it.
 */
export async function markFleetSeen(
  visit: Visit,
  transaction: Transaction,
  date: string,
): Promise<void> {
  const attempt = await findAttempt(visit, dailyFleet(date));
  if (
    attempt?.state.phase.is === "over" ||
    await markOn(transaction, visit.player, date)
  ) return;
  setMark(transaction, visit.player, date, "seen");
}

/**
 * Gives the player's marks to others. With `isErased`, an attempt leaves a mark
 * too.
 */
export async function passMarksOn(
  visit: Visit,
  players: string[],
  isErased: boolean,
): Promise<void> {
  const { store, now } = visit.services;
  // The player's devices may be in any time zone.
  for (
    const date of [-1, 0, 1].map((days) => isoDate(dayNumber(now()) + days))
  ) {
    const isBegun = isErased && await findAttempt(visit, dailyFleet(date));
    const mark = isBegun ? "played" : await markOn(store, visit.player, date);
    if (!mark) continue;
    await store.transact(visit.player, async (transaction) => {
      for (const player of players) {
        if (mark === "played") setMark(transaction, player, date, mark);
        else await markFleetSeen({ ...visit, player }, transaction, date);
      }
    });
  }
}

function setMark(
  transaction: Transaction,
  player: string,
  date: string,
  mark: DailyMark,
): void {
  transaction.set(
    markKey(player, date),
    { isSeen: mark === "seen" },
    dailyKeys.played.lifetime,
  );
}

/** It holds a hash, which links it to nobody who lacks the cookie. */
function markKey(player: string, date: string): Deno.KvKey {
  return dailyKeys.played(date, derivedId(player, "played", date));
}
