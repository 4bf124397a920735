import { type Change, keepPointers } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import { definePointerTable } from "@/server/store/table.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** By the token in a public link: the game that it shows. */
export const watchTable = definePointerTable("watch *");

/** Keeps that table in step with the links of a game that is being saved. */
export function updateLinks(
  _: RequestContext,
  transaction: Transaction,
  change: Change,
): void {
  keepPointers(
    transaction,
    change,
    ({ state }) =>
      state.sides.flatMap(({ link }) => link ? [watchTable(link)] : []),
  );
}
