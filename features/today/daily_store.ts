import * as v from "valibot";
import type { Terms } from "@/engine/match/terms.ts";
import { DAY, dayNumber, isoDate } from "@/server/days.ts";
import type { CommonFleet } from "@/server/games/attempts.ts";
import { findBar } from "@/server/games/bars.ts";
import { derivedId } from "@/server/ids.ts";
import { count, defineFormat } from "@/server/store/format.ts";
import { FleetText } from "@/server/store/game_format.ts";
import { defineTable } from "@/server/store/table.ts";
import type { Reader } from "@/server/store/transaction.ts";

/** By date: that day's fleet. Each attempt also has its own copy. */
export const boardTable = defineTable(
  "daily * board",
  7 * DAY,
  defineFormat(1, { fleet: FleetText }),
);

/** By date: par on that day's fleet. */
export const parTable = defineTable(
  "daily * par",
  7 * DAY,
  defineFormat(1, { shots: count }),
);

/**
 * By date and number of shots: how many players cleared the board with that
 * score.
 */
export const scoreTable = defineTable<Deno.KvU64>("daily * scores *", Infinity);

/**
 * By date and a hash of the player: how earlier releases barred a second attempt.
 * Across all time zones, a date lasts just over two days.
 */
export const flagTable = defineTable(
  "daily * played *",
  3 * DAY,
);

/**
 * What a daily game stores about its board. A practice game does not count for
 * the streak or the chart.
 */
export const BoardSource = v.looseObject({
  kind: v.literal("daily"),
  date: v.pipe(v.string(), v.isoDate()),
  isPractice: v.optional(v.boolean()),
});

export type DailyBoard = v.InferOutput<typeof BoardSource>;

/** The board that a game is an attempt at, if it is a daily. */
export function boardOf({ source }: Terms): DailyBoard | undefined {
  return source.kind === "daily" ? source as DailyBoard : undefined;
}

/** A date's fleet, of which each player has one attempt. */
export function dailyFleet(date: string): CommonFleet {
  return { kind: "daily", name: date };
}

/** Whether the player had an attempt at a date's board, and erased it. */
export async function isBarredOn(
  reader: Reader,
  player: string,
  date: string,
): Promise<boolean> {
  const [bar, flag] = await Promise.all([
    findBar(reader, player, dailyFleet(date)),
    reader.get(flagTable(date, derivedId(player, "played", date))),
  ]);
  return !!bar || !!flag;
}

const FIRST_DAILY = dayNumber("2026-12-25");

/** The number of a date's daily board; the first is 1. */
export function dailyNumber(date: string): number {
  return dayNumber(date) - FIRST_DAILY + 1;
}

export function dailyDate(number: number): string {
  return isoDate(FIRST_DAILY + number - 1);
}
