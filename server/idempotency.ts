// A record keeps a short hash of the idempotency key of each request that has
// changed it. So a repeated request is recognised in the same commit.

import { createHash } from "node:crypto";

const LENGTH = 6;
// More than a whole duel needs. Only endless shuffling drops the oldest.
const MAX_KEPT = 400;

export function hashIdempotencyKey(player: string, key: string): string {
  return createHash("sha256").update(`${player}\n${key}`).digest("base64url")
    .slice(0, LENGTH);
}

/** Whether a string of concatenated hashes contains this one. */
export function hasKeyHash(hashes: string, hash: string): boolean {
  for (let at = 0; at < hashes.length; at += LENGTH) {
    if (hashes.startsWith(hash, at)) return true;
  }
  return false;
}

/** Appends a hash to such a string, dropping the oldest if it is full. */
export function withKeyHash(hashes: string, hash: string): string {
  return (hashes + hash).slice(-MAX_KEPT * LENGTH);
}
