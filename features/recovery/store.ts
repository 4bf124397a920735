// A recovery code is kept on paper, so these records never expire.

import * as v from "valibot";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** By the hash of a code: the player whom it recovers. */
export const codeTable = defineTable(
  "recovery *",
  Infinity,
  defineFormat(1, { player: v.string() }),
);

/**
 * By player: the hashes of their codes. They have one, or several after a
 * merge.
 */
export const ownCodesTable = defineTable(
  "visitor * recovery",
  Infinity,
  defineFormat(1, {
    hashes: v.array(v.string()),
    /**
     * How the newest was made. The salt gives the code only together with the
     * cookie that made it.
     */
    latest: v.optional(
      v.looseObject({ salt: v.string(), receipt: v.string(), made: time }),
    ),
  }),
);

/** The hashes of the player's codes. */
export async function ownHashes(
  { player, services }: RequestContext,
  reader: Reader = services.store,
): Promise<string[]> {
  return (await reader.get(ownCodesTable(player)))?.hashes ?? [];
}

/** Deletes the player's codes, and returns their hashes. */
export async function deleteCodes(
  context: RequestContext,
  transaction: Transaction,
): Promise<string[]> {
  const hashes = await ownHashes(context, transaction);
  for (const hash of hashes) transaction.delete(codeTable(hash));
  if (hashes.length > 0) transaction.delete(ownCodesTable(context.player));
  return hashes;
}

/** Adds codes, by their hashes, to those that the player has. */
export async function addCodes(
  context: RequestContext,
  transaction: Transaction,
  added: string[],
  latest?: ValueOf<typeof ownCodesTable>["latest"],
): Promise<void> {
  if (added.length === 0) return;
  const { player } = context;
  const hashes = [...await ownHashes(context, transaction), ...added];
  for (const hash of added) transaction.set(codeTable(hash), { player });
  transaction.set(ownCodesTable(player), { hashes, latest });
}

/** Whether the player has a recovery code. */
export async function hasRecoveryCode(
  context: RequestContext,
): Promise<boolean> {
  return (await ownHashes(context)).length > 0;
}
