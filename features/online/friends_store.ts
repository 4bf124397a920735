import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { count, defineFormat, ifReadable } from "@/server/store/format.ts";
import { defineTable } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** A player with this many friends makes no new ones. Merging two players can give them more. */
export const MAX_FRIENDS = 50;

const StoredFriend = v.looseObject({
  /**
   * The friend's id in this player's forms and JSON. It works for nobody else.
   */
  id: v.string(),
  player: v.string(),
  won: count,
  lost: count,
  /** The unfinished games between the two, newest first. */
  games: v.array(v.string()),
  /**
   * The direct invitations that have not been answered, which `games` may be
   * too short to hold.
   */
  invitations: v.optional(v.array(v.string())),
  /** The latest games in which either has offered a rematch. */
  rematches: v.optional(v.array(v.string())),
  /**
   * A removed friend stays in the list, unseen, so that their offers of a
   * rematch can be refused.
   */
  isRemoved: v.optional(v.boolean()),
  /** Whether the two see each other's days, since one followed the other's link. */
  comparesDays: v.optional(v.boolean()),
  /** Whether they came by the player's link, which may have been public, and the two have yet to play. */
  isUnknown: v.optional(v.boolean()),
  /** The form fields that start a game like their latest. */
  terms: v.record(v.string(), v.string()),
});

/** One friend in a player's list. It holds their player id: never send it. */
export type Friend = v.InferOutput<typeof StoredFriend>;

/**
 * By player. All their friends are one record, so that a game's commit can
 * check it.
 */
export const friendsTable = defineTable(
  "visitor * friends",
  PLAYER_DAYS * DAY,
  defineFormat(1, { friends: v.array(StoredFriend) }),
);

/** A player's friends, the latest played first. */
export async function readFriends(
  reader: Reader,
  player: string,
): Promise<Friend[]> {
  return (await readEntries(reader, player)).filter(({ isRemoved }) =>
    !isRemoved
  );
}

/** Whether a player's list is too full to take this other player. */
export async function hasNoRoomFor(
  reader: Reader,
  player: string,
  other: string,
): Promise<boolean> {
  const friends = await ifReadable(readFriends(reader, player)) ?? [];
  return friends.length >= MAX_FRIENDS &&
    !friends.some((it) => it.player === other);
}

/** The friend whom a player knows by this id. */
export async function findFriend(
  reader: Reader,
  player: string,
  id: string,
): Promise<Friend | undefined> {
  return (await readFriends(reader, player)).find((it) => it.id === id);
}

/**
 * Changes `other`'s entry in `player`'s list. `change` returns the new entry,
 * which moves to the top, or undefined to remove it. A damaged list is skipped,
 * so that it cannot stop a game.
 */
export async function updateFriend(
  transaction: Transaction,
  player: string,
  other: string,
  change: (friend?: Friend) => Friend | undefined,
): Promise<void> {
  const before = await ifReadable(readEntries(transaction, player));
  if (!before) return;
  const old = before.find((it) => it.player === other);
  const next = change(old);
  if (!old && !next) return;
  const friends = [...next ? [next] : [], ...before.filter((it) => it !== old)];
  // Removed friends go last, and only they make way for new ones.
  friends.sort((a, b) => Number(!!a.isRemoved) - Number(!!b.isRemoved));
  const dropped = !old && friends.length > MAX_FRIENDS &&
    friends.at(-1)!.isRemoved &&
    friends.pop();
  if (friends.length === 0) transaction.delete(friendsTable(player));
  else transaction.set(friendsTable(player), { friends });
  if (dropped) {
    await updateFriend(transaction, dropped.player, player, () => undefined);
  }
}

/** Takes two players out of each other's lists, leaving no trace. */
export async function forgetEachOther(
  transaction: Transaction,
  one: string,
  other: string,
): Promise<void> {
  await updateFriend(transaction, one, other, () => undefined);
  await updateFriend(transaction, other, one, () => undefined);
}

/** How many unfinished games are listed with one friend. */
export const MOST_GAMES_KEPT = 12;

/** A player's whole list, including the friends who were removed. */
export async function readEntries(
  reader: Reader,
  player: string,
): Promise<Friend[]> {
  return (await reader.get(friendsTable(player)))?.friends ?? [];
}
