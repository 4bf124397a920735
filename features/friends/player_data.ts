import {
  forgetEachOther,
  type Friend,
  friendsTable,
  MOST_GAMES_KEPT,
  readEntries,
  updateFriend,
} from "@/features/friends/store.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/**
 * Removes the player from all their friends' lists. With a merge `target`, that
 * player takes over each friendship.
 */
export async function leaveFriends(
  { services: { store }, player }: RequestContext,
  target?: RequestContext,
): Promise<void> {
  let isDone = false;
  while (!isDone) {
    // Move the oldest friend first, which keeps their order in the target's
    // list.
    isDone = await store.transact(friendsTable(player), async (transaction) => {
      const own = (await readEntries(transaction, player)).at(-1);
      if (!own) return true;
      const theirs = (await ifReadable(readEntries(transaction, own.player)))
        ?.find((it) => it.player === player);
      await forgetEachOther(transaction, player, own.player);
      if (target && theirs && own.player !== target.player) {
        const inherited = { ...theirs, player: target.player };
        await updateFriend(
          transaction,
          target.player,
          own.player,
          (it) => addUp(own, it),
        );
        await updateFriend(
          transaction,
          own.player,
          target.player,
          (it) => addUp(inherited, it),
        );
      }
      return false;
    });
  }
}

/**
 * Adds up two entries for the same person. They are a friend if either entry
 * says so.
 */
function addUp(one: Friend, other?: Friend): Friend {
  if (!other) return one;
  return {
    ...other,
    won: one.won + other.won,
    lost: one.lost + other.lost,
    games: [...other.games, ...one.games].slice(0, MOST_GAMES_KEPT),
    invitations: [...other.invitations ?? [], ...one.invitations ?? []],
    isRemoved: one.isRemoved && other.isRemoved,
  };
}
