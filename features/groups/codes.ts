// Rooms and challenges are joined by typing a short code. They share one set
// of codes, and one limit on wrong guesses.

import { CHALLENGE_CODES } from "@/features/groups/challenges/store.ts";
import { ROOM_CODES } from "@/features/groups/rooms/store.ts";
import { drawCode, readCode } from "@/server/codes.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import type { RateLimit } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import type { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineTable, type Table } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// Enough for a class to mistype, and far too few to search 387 million codes.
const WRONG_CODES: RateLimit = {
  reason: "rate_limited.guesses",
  most: 200,
  periodMs: 10 * 60_000,
};

/** By code: one that the site's admin has taken down. */
export const removedTable = defineTable("removed *", GAME_DAYS * DAY);

/** A room or a challenge. */
export interface Group {
  code: string;
  /** When it expires, with all that belongs to it. */
  ends: number;
}

/** How one kind of group is found. */
export interface Joinable<Value extends Group = Group> {
  /** The first part of its pages' addresses. */
  section: "rooms" | "c";
  find(reader: Reader, code: string): Promise<Value | null>;
  /** The player id of its host or author. */
  ownerOf(group: Value): string;
  /** By player and code: the groups that a player lists as theirs. */
  listTable: Table;
  /** How many a player may list. Merging two players can double that. */
  mostListed: number;
  /** Whether a player takes part in it without listing it. */
  hasJoined?(context: RequestContext, code: string): Promise<boolean>;
  notFound(): Refusal;
  notOwner(): Refusal;
  /** For somebody who tries to make it again after it was taken down. */
  takenDown(): Refusal;
}

interface NewJoinable<Value> {
  /**
   * Codes are drawn from this, so a repeated request arrives at the same code.
   */
  seed: string;
  /** Whether an earlier try of this same request made what has the code. */
  isOwn(existing: Value): boolean;
  create(transaction: Transaction, code: string): void | Promise<void>;
}

/** Draws an unused code, and creates something under it in the same commit. */
export async function claimCode<Value extends Group>(
  context: RequestContext,
  kind: Joinable<Value>,
  { seed, isOwn, create }: NewJoinable<Value>,
): Promise<string> {
  const { services } = context;
  const random = await services.secret.randomFor(seed);
  while (true) {
    const code = drawCode(random);
    const removed = removedTable(code);
    const isClaimed = await transactAs(
      context,
      removed,
      async (transaction) => {
        if (await transaction.get(removed)) throw kind.takenDown();
        const existing = await kind.find(transaction, code);
        if (existing) return isOwn(existing);
        if (await kindWithCode(transaction, code)) return false;
        await create(transaction, code);
        return true;
      },
    );
    if (isClaimed) return code;
  }
}

/** What a typed code names. Wrong guesses are counted, and limited. */
export async function lookUpCode<Value extends Group>(
  context: RequestContext,
  kind: Joinable<Value>,
  typed: string,
): Promise<Value> {
  const { services: { store, limits }, address } = context;
  const code = readCode(typed);
  const found = code ? await kind.find(store, code) : null;
  if (found && !limits.isReached(WRONG_CODES, address)) return found;
  // Past the limit, a right code is refused too, or guessing could go on.
  const isMember = code &&
    (await store.get(kind.listTable(context.player, code)) ||
      await kind.hasJoined?.(context, code));
  if (!isMember) limits.count(WRONG_CODES, address);
  if (found) return found;
  throw kind.notFound();
}

/** As `lookUpCode`, but it refuses everybody except the group's owner. */
export async function ownedGroup<Value extends Group>(
  context: RequestContext,
  kind: Joinable<Value>,
  typed: string,
): Promise<Value> {
  const group = await lookUpCode(context, kind, typed);
  if (kind.ownerOf(group) !== context.player) throw kind.notOwner();
  return group;
}

export async function listedCodes(
  { services, player, isNew }: RequestContext,
  { listTable, mostListed }: Joinable,
): Promise<string[]> {
  const rows = isNew
    ? []
    : await services.store.list(listTable(player), 2 * mostListed);
  return rows.map(({ id }) => id);
}

export function addToList(
  transaction: Transaction,
  kind: Joinable,
  player: string,
  { code, ends }: Group,
): void {
  transaction.set(kind.listTable(player, code), {}, ends - transaction.now());
}

/**
 * The page of whatever has this code, of any kind. A wrong code is not counted.
 */
export async function pathForCode(
  context: RequestContext,
  typed: string,
): Promise<string | undefined> {
  const code = readCode(typed);
  const kind = code && await kindWithCode(context.services.store, code);
  if (!kind) return undefined;
  await lookUpCode(context, kind, code);
  return `/${kind.section}/${code}`;
}

async function kindWithCode(
  reader: Reader,
  code: string,
): Promise<Joinable | undefined> {
  for (const kind of [CHALLENGE_CODES, ROOM_CODES]) {
    if (await kind.find(reader, code)) return kind;
  }
}
