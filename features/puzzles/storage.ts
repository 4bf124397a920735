import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "../../server/days.ts";
import { inBackground } from "../../server/refusal.ts";
import type { Services, Visit } from "../../server/services.ts";
import {
  count,
  decode,
  defineFormat,
  encode,
  type ValueOf,
} from "../../server/store/format.ts";
import { keyKind } from "../../server/store/key_kind.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import type { BankEntry } from "./bank.ts";
import {
  afterContest,
  FIRST_RATING,
  type Rating,
  startingRating,
  StoredRating,
} from "./rating.ts";
import { FIRST_STEPS } from "./sets.ts";

/** A player's puzzles are one record, so that their cost does not grow. */
export const puzzleKeys = {
  record: keyKind("visitor * puzzles", PLAYER_DAYS * DAY),
  /** By the puzzle's id, once somebody has tried it. */
  rating: keyKind("puzzle *", Infinity),
};

/** Puzzles' ids as the bits of one number, in hex. */
const ids = v.pipe(v.string(), v.hexadecimal());

const LatestAttempt = v.looseObject({
  id: count,
  cells: v.array(v.string()),
  /** Ended by "Show me". */
  isShown: v.optional(v.boolean()),
  /** What it did to the rating, if it was a first attempt and has ended. */
  change: v.optional(v.number()),
  /** Of the latest request, so that a repeat of it does nothing. */
  receipt: v.string(),
});

/** A player's latest attempt at one puzzle. */
export type LatestAttempt = v.InferOutput<typeof LatestAttempt>;

/** All that is kept of a player's puzzles. */
const RecordFormat = defineFormat(1, {
  rating: StoredRating,
  /** The rating after each of the latest puzzles, oldest first. */
  history: v.array(v.number()),
  /** Those whose first attempt has ended, and those where it was right. */
  seen: ids,
  solved: ids,
  next: count,
  /** For the few puzzles last tried, newest first. */
  attempts: v.array(LatestAttempt),
});

/** That record. */
export type PuzzleRecord = ValueOf<typeof RecordFormat>;

const RatingFormat = defineFormat(1, StoredRating.entries);

/** The record of a player who has tried no puzzle. */
export const NEWCOMER: PuzzleRecord = {
  rating: FIRST_RATING,
  history: [],
  seen: "0",
  solved: "0",
  next: FIRST_STEPS[0],
  attempts: [],
};

/** The player's record. */
export async function readPuzzleRecord(
  { services, player }: Visit,
  reader: Reader = services.store,
): Promise<PuzzleRecord> {
  return decode(RecordFormat, await reader.get(puzzleKeys.record(player))) ??
    NEWCOMER;
}

/** Stores a player's record. */
export function savePuzzleRecord(
  transaction: Transaction,
  player: string,
  record: PuzzleRecord,
): void {
  transaction.set(
    puzzleKeys.record(player),
    encode(RecordFormat, record),
    puzzleKeys.record.lifetime,
  );
}

/** A puzzle's rating. It may be a second out of date. */
export async function puzzleRating(
  { store }: Services,
  entry: BankEntry,
): Promise<Rating> {
  return decode(
    RatingFormat,
    await store.getShared(puzzleKeys.rating(entry.id)),
  ) ?? startingRating(entry);
}

/**
 * Rates a puzzle against a player. It is a commit of its own that no request
 * waits for, as a crowd may be answering this puzzle.
 */
export function ratePuzzle(
  { store }: Services,
  entry: BankEntry,
  player: Rating,
  isSolved: boolean,
): void {
  const key = puzzleKeys.rating(entry.id);
  inBackground(store.transact(String(key), async (transaction) => {
    const before = decode(RatingFormat, await transaction.get(key)) ??
      startingRating(entry);
    transaction.setForGood(
      key,
      encode(RatingFormat, afterContest(before, player, !isSolved)),
    );
  }));
}
