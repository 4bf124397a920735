// A player's link to one of their days. Whoever has it sees who they are and how
// their hunt went, and may choose to compare days with them.

import * as v from "valibot";
import { secureRandom } from "@/engine/random.ts";
import { compareDays, friendsTable } from "@/features/online/mod.ts";
import { drawCode, readCode } from "@/server/codes.ts";
import { DAY, isoDate } from "@/server/days.ts";
import type { PlayerData } from "@/server/feature.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { finalIdOf } from "@/server/player/merge.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import {
  count,
  defineFormat,
  ifReadable,
  time,
} from "@/server/store/format.ts";
import type { Work } from "@/server/store/store.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader } from "@/server/store/transaction.ts";

const LINK_MS = 7 * DAY;
// These give 61 bits.
const TOKEN_LENGTH = 13;
/** A link that was posted in public leaves room for the player's real friends. */
export const MOST_FOLLOWERS = 20;

/** By token. */
export const dayLinkTable = defineTable(
  "day *",
  LINK_MS,
  defineFormat(1, {
    player: v.string(),
    day: count,
    until: time,
    followers: count,
  }),
);

/** By player: their links, so that they can be withdrawn, merged and erased. */
export const ownDayLinksTable = defineTable(
  "visitor * days",
  LINK_MS,
  defineFormat(1, {
    links: v.array(
      v.looseObject({ token: v.string(), day: count, until: time }),
    ),
  }),
);

type OwnLink = ValueOf<typeof ownDayLinksTable>["links"][number];

async function ownLinks(reader: Reader, player: string): Promise<OwnLink[]> {
  const record = await reader.get(ownDayLinksTable(player));
  return record?.links.filter(({ until }) => until > reader.now()) ?? [];
}

/** Whether any of the player's links still works. */
export async function hasLinks(
  { player, isNew, services }: RequestContext,
): Promise<boolean> {
  return !isNew &&
    !!(await ifReadable(ownLinks(services.store, player)))?.length;
}

/** The path of the player's link to a day, which is made when it is first asked for. */
export async function linkTo(
  context: RequestContext,
  day: number,
): Promise<string> {
  const { player, services: { store } } = context;
  const known = (await ownLinks(store, player)).find((it) => it.day === day);
  const { token } = known ??
    await transactAs(context, ownDayLinksTable(player), async (transaction) => {
      const links = await ownLinks(transaction, player);
      const made = links.find((it) => it.day === day);
      if (made) return made;
      const link = {
        token: drawCode(secureRandom, TOKEN_LENGTH),
        day,
        until: transaction.now() + LINK_MS,
      };
      transaction.set(dayLinkTable(link.token), {
        player,
        day,
        until: link.until,
        followers: 0,
      });
      transaction.set(ownDayLinksTable(player), { links: [...links, link] });
      return link;
    });
  return `/d/${token}`;
}

/** Whose day a token leads to. It holds their player id: never send it. */
export async function findLink(
  reader: Reader,
  typed: string,
): Promise<ValueOf<typeof dayLinkTable>> {
  const token = readCode(typed, TOKEN_LENGTH);
  const link = token && await reader.get(dayLinkTable(token));
  if (!link || link.until <= reader.now()) {
    throw new Refusal({ reason: "not_found.day" });
  }
  return link;
}

/** Makes the player and a link's sender friends who compare their days. `alsoDo` shares the commit. */
export function followLink(
  context: RequestContext,
  typed: string,
  alsoDo: Work<void>,
): Promise<void> {
  const { player, address, services: { store, limits } } = context;
  const key = dayLinkTable(readCode(typed, TOKEN_LENGTH) ?? "");
  store.prefetch(key, friendsTable(player), tables.profile(player));
  return transactAs(context, key, async (transaction) => {
    const link = await findLink(transaction, typed);
    if (link.player === player) return;
    const [sender, pairing] = await Promise.all([
      finalIdOf(transaction, link.player),
      compareDays(transaction, link.player, player),
    ]);
    // Its sender is being erased, or is being merged and will soon have another id.
    if (!sender) throw new Refusal({ reason: "not_found.day" });
    if (sender !== link.player) throw new Refusal({ reason: "busy.queue" });
    if (pairing === "already") return;
    if (pairing === "removed") throw new Refusal({ reason: "seat_taken.day" });
    if (pairing === "full" || link.followers >= MOST_FOLLOWERS) {
      throw new Refusal({ reason: "seat_taken.dayFull" });
    }
    limits.count(NEW_RECORDS, address);
    transaction.set(
      key,
      { ...link, followers: link.followers + 1 },
      link.until - transaction.now(),
    );
    await alsoDo(transaction);
  });
}

/** Makes all the player's links stop working. Their friends stay. */
export function withdrawLinks(
  { player, services: { store } }: RequestContext,
): Promise<void> {
  const key = ownDayLinksTable(player);
  return store.transact(key, async (transaction) => {
    const record = await transaction.get(key);
    for (const { token } of record?.links ?? []) {
      transaction.delete(dayLinkTable(token));
    }
    if (record) transaction.delete(key);
  });
}

/** How a player's links are exported, merged and erased. */
export const dayLinkData: PlayerData = {
  export: async ({ services, player }) => ({
    dayLinks: (await ifReadable(ownLinks(services.store, player)) ?? []).map((
      { token, day },
    ) => ({
      date: isoDate(day),
      link: `/d/${token}`,
    })),
  }),

  async merge({ services: { store }, player }, target): Promise<void> {
    const to = ownDayLinksTable(target.player);
    // A commit can check only a few keys, so each link has its own.
    for (const link of await ownLinks(store, player)) {
      await store.transact(to, async (transaction) => {
        const key = dayLinkTable(link.token);
        const stored = await transaction.get(key);
        if (stored?.player !== player) return;
        transaction.set(
          key,
          { ...stored, player: target.player },
          Math.max(1, link.until - transaction.now()),
        );
        transaction.set(to, {
          links: [...await ownLinks(transaction, target.player), link],
        });
      });
    }
    await store.delete(ownDayLinksTable(player));
  },
  erase: withdrawLinks,
};
