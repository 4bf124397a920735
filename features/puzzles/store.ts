import * as v from "valibot";
import type { BankEntry } from "@/features/puzzles/bank.ts";
import {
  afterContest,
  FIRST_RATING,
  type Rating,
  startingRating,
  StoredRating,
} from "@/features/puzzles/rating.ts";
import { FIRST_STEPS } from "@/features/puzzles/sets.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { inBackground } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { count, defineFormat } from "@/server/store/format.ts";
import type { Stale } from "@/server/store/store.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader } from "@/server/store/transaction.ts";

/** Puzzles' ids as the bits of one number, in hex. */
const ids = v.pipe(v.string(), v.hexadecimal());

const LatestAttempt = v.looseObject({
  id: count,
  cells: v.array(v.string()),
  /** Ended by "Show me". */
  isShown: v.optional(v.boolean()),
  /** What it did to the rating, if it was a first attempt and has ended. */
  change: v.optional(v.number()),
  /** The hashed idempotency key of the latest request. */
  receipt: v.string(),
});

export type LatestAttempt = v.InferOutput<typeof LatestAttempt>;

/**
 * By player. All their puzzles are one record, so that its cost does not grow
 * with them.
 */
export const recordTable = defineTable(
  "visitor * puzzles",
  PLAYER_DAYS * DAY,
  defineFormat(1, {
    rating: StoredRating,
    /** The rating after each of the latest puzzles, oldest first. */
    history: v.array(v.number()),
    /** The puzzles whose first attempt has ended, and those that it solved. */
    seen: ids,
    solved: ids,
    /** The lessons' exercises that have been solved, at any try. */
    cleared: v.optional(ids),
    next: count,
    /** For the few puzzles last tried, newest first. */
    attempts: v.array(LatestAttempt),
  }),
);

export type PuzzleRecord = ValueOf<typeof recordTable>;

/** By puzzle id: its rating, once somebody has tried it. */
export const ratingTable = defineTable(
  "puzzle *",
  Infinity,
  defineFormat(1, StoredRating.entries),
);

/** The record of a player who has tried no puzzle. */
export const NEWCOMER: PuzzleRecord = {
  rating: FIRST_RATING,
  history: [],
  seen: "0",
  solved: "0",
  next: FIRST_STEPS[0],
  attempts: [],
};

export async function readPuzzleRecord(
  { services, player }: RequestContext,
  reader: Reader = services.store,
): Promise<PuzzleRecord> {
  return await reader.get(recordTable(player)) ??
    NEWCOMER;
}

/**
 * A puzzle's current rating. A whole class may ask at once, so they share one
 * read.
 */
export function puzzleRating(
  { store }: Services,
  entry: BankEntry,
): Promise<Stale<Rating>> {
  const key = ratingTable(entry.id);
  return store.readStale(
    key,
    async () => await store.get(key) ?? startingRating(entry),
  );
}

/**
 * Updates a puzzle's rating after an answer. Many may answer at once, so no
 * request waits for this commit.
 */
export function ratePuzzle(
  { store }: Services,
  entry: BankEntry,
  player: Rating,
  isSolved: boolean,
): void {
  const key = ratingTable(entry.id);
  inBackground(store.transact(key, async (transaction) => {
    const before = await transaction.get(key) ?? startingRating(entry);
    transaction.set(key, afterContest(before, player, !isSolved));
  }));
}
