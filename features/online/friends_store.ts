import * as v from "valibot";
import { project } from "@/engine/match/project.ts";
import { otherSide, type Side, SIDES } from "@/engine/match/terms.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { isUnanswered } from "@/server/games/invitations.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { count, defineFormat, ifReadable } from "@/server/store/format.ts";
import { defineTable } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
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

/**
 * Updates both players' friend lists when a game between them is saved. Only
 * joining by link makes new friends, so a removed friend stays removed.
 */
export async function updateFriends(
  transaction: Transaction,
  change: Change,
): Promise<void> {
  const { before, game, hasEnded } = change;
  const players = playersIn(game.state).map(({ player }) => player);
  if (game.kind !== CASUAL || new Set(players).size < 2) return;
  if (before && wantsRematchNow(before, game)) {
    await noteRematchOffer(transaction, players, game.id);
  }
  const wasInvitation = !!before && isUnanswered(project(before.state, 0));
  const isAnswered = wasInvitation && !isUnanswered(project(game.state, 0));
  // An invitation that is taken back leaves nothing on the guest's front page.
  if (isAnswered && game.state.sides[0].facts.resigned) {
    transaction.delete(tables.waiting(players[1], game.id));
  }
  const isJoined = before?.state.sides[1].seat.kind === "open";
  if (before && !isJoined && !isAnswered && !hasEnded) return;
  await transaction.lock(players.map((it) => friendsTable(it)));
  if (
    isJoined && (await hasNoRoomFor(transaction, players[0], players[1]) ||
      await hasNoRoomFor(transaction, players[1], players[0]))
  ) return;
  for (const side of SIDES) {
    const [player, other] = [players[side], players[otherSide(side)]];
    await updateFriend(transaction, player, other, (friend) => {
      if (friend && !friend.isRemoved) return withGame(friend, game, side);
      if (!isJoined) return friend;
      const id = derivedId(player, "friend", other);
      return withGame(
        { id, player: other, won: 0, lost: 0, games: [], terms: {} },
        game,
        side,
      );
    });
  }
}

/**
 * A friend's entry after a game with them has begun, been accepted or ended.
 */
function withGame(
  friend: Friend,
  { id, state, state: { terms, phase } }: LoadedGame,
  side: Side,
): Friend {
  const games = friend.games.filter((it) => it !== id);
  const invitations = (friend.invitations ?? []).filter((it) => it !== id);
  if (phase.is === "over") {
    const won = friend.won + Number(phase.winner === side);
    const lost = friend.lost + Number(phase.winner === otherSide(side));
    return { ...friend, won, lost, games, invitations };
  }
  return {
    ...friend,
    games: [id, ...games].slice(0, MOST_GAMES_KEPT),
    invitations: isUnanswered(project(state, side))
      ? [id, ...invitations]
      : invitations,
    terms: {
      ...rulesFields(terms.rules),
      turns: terms.turns,
      clock: String(terms.clock ?? ""),
    },
  };
}

function wantsRematchNow(before: LoadedGame, game: LoadedGame): boolean {
  return SIDES.some((side) =>
    game.state.sides[side].facts.again && !before.state.sides[side].facts.again
  );
}

/** Refuses a rematch with a removed friend. Otherwise both entries note the offer, so that a removal can withdraw it. */
async function noteRematchOffer(
  transaction: Transaction,
  players: string[],
  id: string,
): Promise<void> {
  for (const [one, other] of [players, players.toReversed()]) {
    await updateFriend(transaction, one, other, (friend) => {
      if (friend?.isRemoved) throw new Refusal({ reason: "no_rematch.left" });
      return friend &&
        {
          ...friend,
          rematches: [...new Set([id, ...friend.rematches ?? []])].slice(
            0,
            MOST_GAMES_KEPT,
          ),
        };
    });
  }
}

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
