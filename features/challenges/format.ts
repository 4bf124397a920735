import * as v from "valibot";
import type { Layout } from "../../engine/placement.ts";
import type { Rules } from "../../engine/rules.ts";
import { DAY, GAME_DAYS } from "../../server/days.ts";
import {
  count,
  defineFormat,
  time,
  type ValueOf,
} from "../../server/store/format.ts";
import { FleetText, StoredRules } from "../../server/store/game_format.ts";
import { keyKind } from "../../server/store/key_kind.ts";

const persona = { alias: count, name: v.optional(v.string()) };

/**
 * A fleet that others are dared to sink, with a running summary of their
 * results.
 */
export const ChallengeFormat = defineFormat(1, {
  owner: v.string(),
  ...persona,
  /** The game that it was made from. */
  game: v.string(),
  rules: StoredRules,
  fleet: FleetText,
  /** The owner's own shots on it, if they hunted it. */
  toBeat: v.optional(count),
  /** Whether its fleet is a daily board's, which no replay may ever show. */
  isDaily: v.boolean(),
  /** That board's date, unless an earlier release made the challenge. */
  dailyDate: v.optional(v.string()),
  ends: time,
  isClosed: v.boolean(),
  /** By the site's owner. The record stays, with nobody in it, only to keep its code out of use. */
  isTakenDown: v.optional(v.boolean()),
  entries: count,
  /** For each cell, row by row, how many of the entries fired at it. */
  searched: v.array(count),
  /** How many of them sank the fleet, and in how many shots together. Earlier releases did not count. */
  wins: v.optional(v.looseObject({ count, shots: count })),
});

/** A stored challenge. It holds a hidden fleet: never send it. */
export type Challenge = ValueOf<typeof ChallengeFormat>;

/** One finished attempt; `shots` is null after giving up. */
export const EntryFormat = defineFormat(1, {
  ...persona,
  shots: v.nullable(count),
  finished: time,
  cells: v.array(v.string()),
});

/** A stored entry. */
export type Entry = ValueOf<typeof EntryFormat>;

/** A challenge lives as long as a game, and so does all that belongs to it. */
export const challengeKeys = {
  challenge: keyKind("challenge *", GAME_DAYS * DAY),
  /** By code and place. */
  entries: keyKind("entry * *", GAME_DAYS * DAY),
  /** By player and code. */
  owned: keyKind("visitor * challenges *", GAME_DAYS * DAY),
};

/** A fleet that many have hunted, and how they searched for it. Show it only to those who may see the fleet. */
export interface Search {
  rules: Rules;
  layout: Layout;
  /** For each cell, row by row, how many fired at it. */
  counts: number[];
  wins?: Challenge["wins"];
}
