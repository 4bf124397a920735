import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader } from "@/server/store/transaction.ts";

/** How many of a player's solved puzzles are remembered one by one. */
export const RESULTS_KEPT = 100;

const StoredResult = v.looseObject({
  id: v.string(),
  at: time,
  /** A program need not say how long it took. */
  seconds: v.optional(count),
  hints: count,
});

/** By player: how many Solitaires they have solved, and the latest of them, oldest first. */
export const solvedTable = defineTable(
  "visitor * solitaire",
  PLAYER_DAYS * DAY,
  defineFormat(1, { total: count, results: v.array(StoredResult) }),
);

/** All that is stored about one player's Solitaires. */
export type SolitaireRecord = ValueOf<typeof solvedTable>;

/** A player's record, which is empty if they have solved none. */
export async function readSolved(
  reader: Reader,
  player: string,
): Promise<SolitaireRecord> {
  return await reader.get(solvedTable(player)) ?? { total: 0, results: [] };
}
