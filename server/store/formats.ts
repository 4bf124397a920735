import * as v from "valibot";
import { TURN_RULES } from "../../engine/match.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { damaged } from "./failures.ts";

/** The format of everything that this version stores. */
export const VERSION = 1;

/** Who can sit on the other side of a duel. */
export const OPPONENTS = [...LEVELS, "friend"] as const;

/** A computer level, or a friend. */
export type Opponent = typeof OPPONENTS[number];

/** The refusals for a record that is there but cannot be used. */
export const UNREADABLE: RefusalCode[] = ["damaged_record", "newer_record"];

const version = v.literal(VERSION);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(8.64e15));
const side = v.picklist([0, 1]);
/** Each ship as its first and last cell, "B2-B5", in the rule set's order. */
const fleet = v.array(v.string());

const seat = v.object({
  /** Absent for the computer, a free seat, and a visitor who erased it. */
  visitor: v.optional(v.string()),
  fleet,
  ready: v.boolean(),
  /** The answer to "Play again?", which a friend is told of. */
  after: v.optional(v.picklist(["rematch", "left"])),
});

/** A game. In a solo hunt, seat 0 has no fleet and seat 1 no visitor. */
export const GameFormat = v.object({
  version,
  rules: v.picklist(RULES_IDS),
  created: time,
  updated: time,
  seats: v.tuple([seat, seat]),
  /** The cells fired at, in order. The turn rule says by whom. */
  moves: v.array(v.string()),
  resigned: v.optional(side),
  /** The number of moves at the latest hint. */
  hintedAt: v.optional(count),
  /** The UTC date, if this is an attempt at a daily board. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  duel: v.optional(v.object({
    opponent: v.picklist(OPPONENTS),
    turns: v.picklist(TURN_RULES),
    first: side,
    /** The invitation's token, while seat 1 is free. */
    invitation: v.optional(v.string()),
    /** The id of the next game, once both friends have agreed to it. */
    rematch: v.optional(v.string()),
  })),
});

/** A stored game. */
export type GameRecord = v.InferOutput<typeof GameFormat>;

/** A visitor's running totals, updated in the commit that ends a game. */
export const TotalsFormat = v.object({
  version,
  solo: v.array(v.object({
    rules: v.picklist(RULES_IDS),
    assisted: v.boolean(),
    played: count,
    cleared: count,
    /** Over the cleared games. */
    shots: count,
    best: v.nullable(count),
  })),
  duels: v.array(v.object({
    opponent: v.picklist(OPPONENTS),
    won: count,
    lost: count,
  })),
  /** Runs of cleared daily boards, as first and last day number, in order. */
  dailyRuns: v.array(v.tuple([count, count])),
  longestStreak: count,
});

/** A visitor's stored totals. */
export type Totals = v.InferOutput<typeof TotalsFormat>;

/** One day's fleet. */
export const DailyBoardFormat = v.object({ version, fleet });

/** Expert's shots on one day's fleet. */
export const ExpertFormat = v.object({ version, shots: count });

/** The solved figures of a finished game, kept so that they are solved once. */
export const AnalysisFormat = v.object({
  version,
  expertShots: count,
  positions: v.array(v.object({
    layouts: v.number(),
    chance: v.number(),
    bestCell: v.string(),
    bestChance: v.number(),
  })),
});

/** Checks a stored value against its format. Null stays null. */
export function decode<Format extends v.GenericSchema>(
  format: Format,
  value: unknown,
): v.InferOutput<Format> | null {
  if (value === null) return null;
  const result = v.safeParse(format, value, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(v.object({ version: v.pipe(count, v.gtValue(VERSION)) }), value)) {
    throw new Refusal(
      "newer_record",
      "A saved record comes from a newer version of Battleship, which this server cannot open. It has been left as it is, and you can still start a new game.",
    );
  }
  // Only the field's name is logged: its value could be a fleet.
  throw damaged(`invalid field: ${v.getDotPath(result.issues[0])}`);
}
