import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";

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
    /** Runs of cleared daily boards, as first and last day number, in order. */
    dailyRuns: v.array(v.tuple([count, count])),
    longestStreak: count,
    /** The same for the days on which the Solitaire or the three puzzles were finished. */
    puzzleRuns: v.optional(v.array(v.tuple([count, count]))),
    /** The latest day whose board was given up. */
    gaveUpDay: v.optional(count),
    /** The kinds of lesson in the games last reviewed, oldest first. */
    lessons: v.optional(
      v.array(
        v.looseObject({
          game: v.string(),
          kinds: v.array(v.string()),
          at: v.optional(time),
          /**
           * The game's accuracy, from 0 to 1, if it had enough shots to judge.
           */
          aim: v.optional(v.number()),
          /** Whether its ships could not touch. Everybody's aim is higher then. */
          shipsCannotTouch: v.optional(v.boolean()),
        }),
      ),
    ),
    /** Set by the store, at each write. */
    expires: v.optional(time),
  }),
);

/** A player's stored totals. */
export type Totals = ValueOf<typeof totalsTable>;
