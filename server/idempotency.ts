// A game keeps a short hash of each request that changed it, so that a repeat
// is recognised in the same checked commit that would have applied it.

import { createHash } from "node:crypto";

const LENGTH = 6;
// More than a whole duel needs; only endless shuffling pushes the oldest out.
const MAX_KEPT = 400;

/** The receipt for one player's request with this key. */
export function hashIdempotencyKey(player: string, key: string): string {
  return createHash("sha256").update(`${player}\n${key}`).digest("base64url")
    .slice(0, LENGTH);
}

/** Whether a game's receipts hold this one. */
export function hasKeyHash(receipts: string, receipt: string): boolean {
  for (let at = 0; at < receipts.length; at += LENGTH) {
    if (receipts.startsWith(receipt, at)) return true;
  }
  return false;
}

/** A game's receipts with one more. */
export function withKeyHash(receipts: string, receipt: string): string {
  return (receipts + receipt).slice(-MAX_KEPT * LENGTH);
}
