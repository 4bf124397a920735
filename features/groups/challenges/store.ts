import * as v from "valibot";
import { attemptFleet } from "@/features/groups/challenges/kinds.ts";
import type { Joinable } from "@/features/groups/codes.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { FleetText, StoredRules } from "@/server/store/game_format.ts";
import type { Stale } from "@/server/store/store.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

const LIFETIME = GAME_DAYS * DAY;
const displayName = { alias: count, name: v.optional(v.string()) };

/**
 * By code: a fleet that others are challenged to sink, with a running summary
 * of their results.
 */
export const challengeTable = defineTable(
  "challenge *",
  LIFETIME,
  defineFormat(1, {
    /** The player id of its author. */
    owner: v.string(),
    ...displayName,
    /** The game that it was made from. */
    game: v.string(),
    rules: StoredRules,
    fleet: FleetText,
    /** The author's own score on this fleet, if they hunted it. */
    toBeat: v.optional(count),
    /** Whether the fleet is a daily board's, which no replay may ever show. */
    isDaily: v.boolean(),
    /** That board's date. Challenges from early releases lack it. */
    dailyDate: v.optional(v.string()),
    ends: time,
    isClosed: v.boolean(),
    /**
     * How earlier releases marked a challenge that the site's admin had
     * removed.
     */
    isTakenDown: v.optional(v.boolean()),
    entries: count,
    /** How many attempts have been begun and not finished. */
    unfinished: v.optional(count),
    /** How often an entry has been removed or lost its name, so that open pages notice it. */
    removals: v.optional(count),
    /** For each cell, row by row, how many of the entries fired at it. */
    searched: v.array(count),
    /**
     * How many entries sank the fleet, and their shots added together. Early
     * releases lack it.
     */
    wins: v.optional(v.looseObject({ count, shots: count })),
  }),
);

/**
 * By code and sort key: one finished attempt. `shots` is null after giving up.
 */
export const entryTable = defineTable(
  "entry * *",
  LIFETIME,
  defineFormat(1, {
    ...displayName,
    shots: v.nullable(count),
    finished: time,
    /** The result stays after its player erases their data, without their name. */
    isErased: v.optional(v.boolean()),
    cells: v.array(v.string()),
  }),
);

/**
 * By code and a hash of the game: an attempt that has not finished. One that
 * the author has removed will not be entered.
 */
export const unfinishedTable = defineTable(
  "unfinished * *",
  LIFETIME,
  defineFormat(1, { ...displayName, isRemoved: v.optional(v.boolean()) }),
);

/** By the id of a daily game: the challenges that it is an attempt at. */
export const dailyEntriesTable = defineTable<{ codes: string[] }>(
  "entered *",
  LIFETIME,
);

/**
 * By player and code: their challenges that have results which they have not
 * seen.
 */
export const newsTable = defineTable("visitor * news *", LIFETIME);

/** By player and code: the challenges that a player has made. */
export const authoredTable = defineTable("visitor * challenges *", LIFETIME);

/** How many challenges one player can have at a time. */
export const MAX_CHALLENGES = 200;

/** A stored challenge. It holds a hidden fleet: never send it. */
export type Challenge = ValueOf<typeof challengeTable> & { code: string };

export type Entry = ValueOf<typeof entryTable>;

/** The challenge with this code, unless it has expired or been taken down. */
export async function findChallenge(
  reader: Reader,
  code: string,
): Promise<Challenge | null> {
  const found = await reader.get(challengeTable(code));
  return found && found.ends > reader.now() && !found.isTakenDown
    ? { ...found, code }
    : null;
}

/** The same from a read that many requests share. */
export function findStaleChallenge(
  services: Services,
  code: string,
): Promise<Stale<Challenge | null>> {
  const { store } = services;
  return store.readStale(
    challengeTable(code),
    () => findChallenge(store, code),
  );
}

/** Stores a challenge until it expires. */
export function saveChallenge(
  transaction: Transaction,
  { code, ...challenge }: Challenge,
): void {
  transaction.set(
    challengeTable(code),
    challenge,
    challenge.ends - transaction.now(),
  );
}

export const CHALLENGE_CODES: Joinable<Challenge> = {
  section: "c",
  find: findChallenge,
  ownerOf: ({ owner }) => owner,
  listTable: authoredTable,
  mostListed: MAX_CHALLENGES,
  hasJoined: async (context, code) =>
    await findAttempt(context, attemptFleet(code)) !== null,
  notOwner: () => new Refusal({ reason: "not_found.owner" }),
  notFound: () => new Refusal({ reason: "not_found.challenge" }),
  takenDown: () => new Refusal({ reason: "no_challenge.takenDown" }),
};
