// Keeps both friends' lists in step with their games, and with a merge or an erasure.

import { project } from "@/engine/match/project.ts";
import { otherSide, type Side, SIDES } from "@/engine/match/terms.ts";
import {
  forgetEachOther,
  type Friend,
  friendsTable,
  hasNoRoomFor,
  MOST_GAMES_KEPT,
  readEntries,
  updateFriend,
} from "@/features/online/friends_store.ts";
import { isUnanswered } from "@/server/games/invitations.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";
import { Transaction } from "@/server/store/transaction.ts";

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
  const lists = players.map((it) => friendsTable(it));
  await transaction.lock(lists);
  await transaction.prefetch(...lists);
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
    isUnknown: friend.isUnknown && isUnanswered(project(state, side)) &&
      side === 1,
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
 * says so, but a removal on either device ends the comparing of days.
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
    comparesDays: !one.isRemoved && !other.isRemoved &&
      (one.comparesDays || other.comparesDays),
  };
}
