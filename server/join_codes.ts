// Rooms and challenges are joined by typing a short code. They share one set
// of codes, and one limit on wrong guesses.

import { drawCode, readCode } from "@/server/codes.ts";
import type { RateLimit } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import type { Refusal } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// Enough for a class to mistype, and far too few to search 387 million codes.
const WRONG_CODES: RateLimit = {
  reason: "rate_limited.guesses",
  most: 200,
  periodMs: 10 * 60_000,
};

/** A kind of thing that players join by its code. */
export interface Joinable<Value = unknown> {
  find(reader: Reader, code: string): Promise<Value | null>;
  /** The address of its page. */
  path(code: string): string;
  /**
   * Whether the player made it or has joined it. The limit on guesses never
   * shuts such a player out.
   */
  isMember(context: RequestContext, code: string): Promise<boolean>;
  notFound(): Refusal;
  /**
   * The refusal for somebody who tries to make it again after it was taken
   * down.
   */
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
export async function claimCode<Value>(
  context: RequestContext,
  kind: Joinable<Value>,
  { seed, isOwn, create }: NewJoinable<Value>,
): Promise<string> {
  const { services } = context;
  const random = await services.secret.randomFor(seed);
  while (true) {
    const code = drawCode(random);
    const removed = tables.removedCode(code);
    const isClaimed = await transactAs(
      context,
      removed,
      async (transaction) => {
        if (await transaction.get(removed)) throw kind.takenDown();
        const existing = await kind.find(transaction, code);
        if (existing) return isOwn(existing);
        if (await kindWithCode(services, transaction, code)) return false;
        await create(transaction, code);
        return true;
      },
    );
    if (isClaimed) return code;
  }
}

/** What a typed code names. Wrong guesses are counted, and limited. */
export async function lookUpCode<Value>(
  context: RequestContext,
  kind: Joinable<Value>,
  typed: string,
): Promise<Value> {
  const { services: { store, limits }, address } = context;
  const code = readCode(typed);
  const found = code ? await kind.find(store, code) : null;
  if (found && !limits.isReached(WRONG_CODES, address)) return found;
  // Past the limit, a right code is refused too, or guessing could go on.
  if (!code || !await kind.isMember(context, code)) {
    limits.count(WRONG_CODES, address);
  }
  if (found) return found;
  throw kind.notFound();
}

/**
 * The page of whatever has this code, of any kind. A wrong code is not counted.
 */
export async function pathForCode(
  context: RequestContext,
  typed: string,
): Promise<string | undefined> {
  const { services } = context;
  const code = readCode(typed);
  const kind = code && await kindWithCode(services, services.store, code);
  if (!kind) return undefined;
  await lookUpCode(context, kind, code);
  return kind.path(code);
}

/**
 * Keeps a code out of use, so that repeating the request that made it cannot
 * bring it back.
 */
export async function takeDownCode(
  { store }: Services,
  code: string,
): Promise<void> {
  const key = tables.removedCode(code);
  await store.transact(key, (transaction) => transaction.set(key, {}));
}

async function kindWithCode(
  { features }: Services,
  reader: Reader,
  code: string,
): Promise<Joinable | undefined> {
  for (const { joinable } of features) {
    if (await joinable?.find(reader, code)) return joinable;
  }
}
