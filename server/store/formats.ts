import * as v from "valibot";
import { count, defineFormat, type ValueOf } from "./format.ts";
import { FleetText } from "./game_format.ts";

/** A player's running totals, updated in the commit that ends a game. */
export const TotalsFormat = defineFormat(1, {
  solo: v.array(v.looseObject({
    rules: v.string(),
    assisted: v.boolean(),
    played: count,
    cleared: count,
    /** Over the cleared games. */
    shots: count,
    best: v.nullable(count),
    /** The shots of the latest cleared games, oldest first. */
    recent: v.optional(v.array(count)),
  })),
  duels: v.array(
    v.looseObject({ opponent: v.string(), won: count, lost: count }),
  ),
  /** Runs of cleared daily boards, as first and last day number, in order. */
  dailyRuns: v.array(v.tuple([count, count])),
  longestStreak: count,
  /** The latest day whose board was given up. */
  gaveUpDay: v.optional(count),
  /** The kinds of lesson in the games last reviewed, oldest first. */
  lessons: v.optional(
    v.array(v.looseObject({ game: v.string(), kinds: v.array(v.string()) })),
  ),
});

/** A player's stored totals. */
export type Totals = ValueOf<typeof TotalsFormat>;

/** One day's fleet. */
export const DailyBoardFormat = defineFormat(1, { fleet: FleetText });

/** Par on one day's fleet. */
export const ParFormat = defineFormat(1, { shots: count });

/** The solved figures of a finished game, kept so that they are solved once. */
export const AnalysisFormat = defineFormat(2, {
  expertShots: count,
  par: count,
  /** Of ten random fleets, how many lie more exposed than the player's own. */
  hiding: v.optional(count),
  positions: v.array(v.object({
    layouts: v.number(),
    chance: v.number(),
    bestCell: v.string(),
    bestChance: v.number(),
    known: v.optional(count),
  })),
});

/** Those figures. */
export type Analysis = ValueOf<typeof AnalysisFormat>;
