import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";

const runs = v.array(v.tuple([count, count]));

const DayResult = v.looseObject({
  day: count,
  /** Without `shots`, the fleet got away. */
  hunt: v.optional(
    v.looseObject({
      game: v.string(),
      at: time,
      shots: v.optional(count),
      aim: v.optional(v.number()),
    }),
  ),
  solitaire: v.optional(v.looseObject({ seconds: v.optional(count) })),
  /** How many of the three were right. */
  puzzles: v.optional(count),
});

/** How a player did at the games of one day that they have finished. */
export type DayResult = v.InferOutput<typeof DayResult>;

/** A player's running totals, updated in the commit that ends a game. */
export const totalsTable = defineTable(
  "visitor * totals",
  PLAYER_DAYS * DAY,
  defineFormat(1, {
    solo: v.array(v.looseObject({
      rules: v.string(),
      assisted: v.boolean(),
      played: count,
      cleared: count,
      /** The sum of the shots in the cleared games. */
      shots: count,
      best: v.nullable(count),
      /** The shots of the latest cleared games, oldest first. */
      recent: v.optional(v.array(count)),
      /**
       * When each of those ended. The oldest may be missing, from early
       * releases.
       */
      recentAt: v.optional(v.array(time)),
      /** The game that set `best`, unless an earlier release counted it. */
      bestGame: v.optional(v.string()),
    })),
    duels: v.array(
      v.looseObject({ opponent: v.string(), won: count, lost: count }),
    ),
    /**
     * The levels that were beaten under custom rules, whose duels share one
     * row.
     */
    beaten: v.optional(v.array(v.string())),
    /** The runs of days that kept the streak, as first and last day number, in order. */
    keptRuns: v.optional(runs),
    longestStreak: count,
    /** The same for the days whose hunt was cleared. */
    dailyRuns: runs,
    /** Release 2.2 kept the days of the Solitaire and the puzzles apart, here. */
    puzzleRuns: v.optional(runs),
    /** The latest days on which any of the day's games was finished, oldest first. */
    days: v.optional(v.array(DayResult)),
    /** The aim and the kinds of lesson of the latest games, oldest first. */
    lessons: v.optional(
      v.array(
        v.looseObject({
          game: v.string(),
          kinds: v.array(v.string()),
          at: v.optional(time),
          /** From 0 to 1. */
          aim: v.optional(v.number()),
          /** The rules under which its aim can be compared with the characters', or "" if it cannot. */
          scale: v.optional(v.string()),
          isUnjudged: v.optional(v.boolean()),
        }),
      ),
    ),
    /** Set by the store, at each write. */
    expires: v.optional(time),
  }),
);

export type Totals = ValueOf<typeof totalsTable>;

export type NotedReview = NonNullable<Totals["lessons"]>[number];
