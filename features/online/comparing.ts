// Two friends see each other's days only once one has followed the other's link.

import {
  type Friend,
  friendsTable,
  hasNoRoomFor,
  MAX_FRIENDS,
  readEntries,
  readFriends,
} from "@/features/online/friends_store.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { Transaction } from "@/server/store/transaction.ts";

/** What following a link did. A removed friend is not brought back, and a full list drops nobody. */
export type Pairing = "paired" | "already" | "removed" | "full";

/** Makes a link's sender and its follower friends who compare their days. */
export async function compareDays(
  transaction: Transaction,
  sender: string,
  follower: string,
): Promise<Pairing> {
  const pairs = [[sender, follower], [follower, sender]];
  await transaction.lock(pairs.map(([player]) => friendsTable(player)));
  const lists = await Promise.all(
    pairs.map(([player]) => readEntries(transaction, player)),
  );
  const entries = lists.map((list, at) =>
    list.find(({ player }) => player === pairs[at][1])
  );
  if (entries.some((it) => it?.isRemoved)) return "removed";
  if (entries.every((it) => it?.comparesDays)) return "already";
  for (const [player, other] of pairs) {
    if (await hasNoRoomFor(transaction, player, other)) return "full";
  }
  pairs.forEach(([player, other], at) => {
    // A newcomer goes last, so that the latest played stay at the top.
    const friends = entries[at] ? lists[at] : [...withRoom(lists[at]), {
      id: derivedId(player, "friend", other),
      player: other,
      won: 0,
      lost: 0,
      games: [],
      terms: { rules: "classic", turns: "alternate", clock: "" },
      isUnknown: player === sender,
    }];
    transaction.set(friendsTable(player), {
      friends: friends.map((it) =>
        it.player === other ? { ...it, comparesDays: true } : it
      ),
    });
  });
  return "paired";
}

/** A list with room for one more. If need be, the oldest note of a removal makes way. */
function withRoom(entries: Friend[]): Friend[] {
  const spare = entries.length >= MAX_FRIENDS &&
    entries.findLast(({ isRemoved }) => isRemoved);
  return entries.filter((it) => it !== spare);
}

/** The ids of the players with whom this one compares days. Never send them. */
export async function dayFriends(
  { services, player, isNew }: RequestContext,
): Promise<string[]> {
  const friends = isNew
    ? []
    : await ifReadable(readFriends(services.store, player)) ?? [];
  return friends.filter(({ comparesDays }) => comparesDays).map((it) =>
    it.player
  );
}
