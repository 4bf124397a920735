import * as v from "valibot";
import type { BankEntry } from "@/features/puzzles/bank.ts";
import { hasId, idsIn, withIds } from "@/features/puzzles/id_set.ts";
import { chooseNext } from "@/features/puzzles/next_puzzle.ts";
import {
  afterContest,
  FIRST_RATING,
  type Rating,
  startingRating,
  StoredRating,
} from "@/features/puzzles/rating.ts";
import { FIRST_STEPS } from "@/features/puzzles/sets.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import type { PlayerData } from "@/server/feature.ts";
import { inBackground } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { count, defineFormat, ifReadable } from "@/server/store/format.ts";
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

/** How a player's puzzle record is exported, merged and erased. */
export const puzzleData: PlayerData = {
  async export(context): Promise<object> {
    const record = await ifReadable(readPuzzleRecord(context));
    if (!record) return { puzzles: null };
    const attempts = record.attempts.map(({ id, cells }) => ({
      id: String(id),
      cells,
    }));
    const solved = idsIn(record.solved);
    const failed = idsIn(record.seen).filter((id) => !hasId(record.solved, id));
    const { history, rating: { rating, rd, vol } } = record;
    return {
      puzzles: {
        rating,
        rd,
        vol,
        history,
        attempts,
        solved: solved.map(String),
        failed: failed.map(String),
        exercises: idsIn(record.cleared ?? "0").map(String),
      },
    };
  },

  merge({ services, player }, target): Promise<void> {
    const [from, to] = [recordTable(player), recordTable(target.player)];
    return services.store.transact(to, async (transaction) => {
      const source = await transaction.get(from);
      if (!source) return;
      const record = mergePuzzleRecords(
        await transaction.get(to) ?? NEWCOMER,
        source,
      );
      transaction.set(to, {
        ...record,
        next: await chooseNext(target, record),
      });
      transaction.delete(from);
    });
  },
  erase: ({ services, player }) => services.store.delete(recordTable(player)),
  historyLength: async (reader, player) =>
    idsIn((await ifReadable(reader.get(recordTable(player))))?.seen ?? "0")
      .length,
};

/**
 * Merges two records. The one with more puzzles keeps its rating, and its
 * result wins for any puzzle that both have tried.
 */
export function mergePuzzleRecords(...records: PuzzleRecord[]): PuzzleRecord {
  const [main, other] = records.sort((a, b) =>
    idsIn(b.seen).length - idsIn(a.seen).length
  );
  const isOnlyOthers = (id: number): boolean => !hasId(main.seen, id);
  const hasAttempt = (id: number): boolean =>
    main.attempts.some((it) => it.id === id);
  return {
    ...main,
    seen: withIds(main.seen, ...idsIn(other.seen)),
    solved: withIds(main.solved, ...idsIn(other.solved).filter(isOnlyOthers)),
    cleared: withIds(main.cleared ?? "0", ...idsIn(other.cleared ?? "0")),
    attempts: [
      ...main.attempts,
      ...other.attempts.filter(({ id }) => !hasAttempt(id)),
    ],
  };
}
