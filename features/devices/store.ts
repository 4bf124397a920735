import * as v from "valibot";
import { defineFormat, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { Transaction } from "@/server/store/transaction.ts";

/** How long a link to another device can be used. */
export const LINK_MINUTES = 10;

/** By a hash of the token, because a link is worth as much as a cookie. */
export const linkTable = defineTable(
  "link *",
  LINK_MINUTES * 60_000,
  defineFormat(1, {
    player: v.string(),
    until: time,
    /** Who has used it, so that the same request can be repeated. */
    used: v.optional(
      v.looseObject({ session: v.string(), player: v.string() }),
    ),
  }),
);

/**
 * By player: the hash of their latest link, which is the only one that works.
 */
export const latestLinkTable = defineTable<{ link: string }>(
  "visitor * link",
  linkTable.lifetime,
);

/** By player and hash: every link that names them, so that erasing finds it. */
export const ownLinksTable = defineTable(
  "visitor * links *",
  linkTable.lifetime,
);

export function saveLink(
  transaction: Transaction,
  hash: string,
  link: ValueOf<typeof linkTable>,
): void {
  transaction.set(linkTable(hash), link);
  transaction.set(ownLinksTable(link.player, hash), {});
}
