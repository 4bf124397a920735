import { otherSide } from "../../engine/match/terms.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { playersIn } from "../../server/games/load.ts";
import type { Change } from "../../server/games/pointers.ts";
import { rulesFields } from "../../server/games/rules_fields.ts";
import { derivedId } from "../../server/ids.ts";
import type { Visit } from "../../server/services.ts";
import { ifReadable } from "../../server/store/format.ts";
import type { Transaction } from "../../server/store/transaction.ts";
import { cancelInvitations } from "./inviting.ts";
import {
  findFriend,
  type Friend,
  friendsKey,
  partFriends,
  readFriends,
  updateFriend,
} from "./storage.ts";

// Room for both sides' invitations, and as many games again.
const MOST_GAMES_KEPT = 12;

/**
 * Keeps two players' lists in step with a game between them. Taking a link's
 * seat makes them friends; nothing else does, so one who is removed stays so.
 */
export async function updateFriends(
  _: Visit,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const { id, kind, state: { terms, phase } } = game;
  const players = playersIn(game.state);
  const isJoined = before?.state.sides[1].seat.kind === "open";
  if (
    kind !== CASUAL || players.length < 2 ||
    players[0].player === players[1].player
  ) return;
  if (before && !isJoined && !hasEnded) return;

  await transaction.takeTurnsOn(
    players.map(({ player }) => friendsKey(player)),
  );
  const fields = {
    ...rulesFields(terms.rules),
    turns: terms.turns,
    clock: String(terms.clock ?? ""),
  };
  const winner = phase.is === "over" && phase.reason !== "cancelled"
    ? phase.winner
    : undefined;
  for (const { side, player } of players) {
    const other = players[otherSide(side)].player;
    const newFriend = {
      id: derivedId(player, "friend", other),
      player: other,
      won: 0,
      lost: 0,
      games: [],
      terms: fields,
    };
    await updateFriend(
      transaction,
      player,
      other,
      (friend = isJoined ? newFriend : undefined) =>
        friend && {
          ...friend,
          won: friend.won + Number(winner === side),
          lost: friend.lost + Number(winner === otherSide(side)),
          games: hasEnded
            ? friend.games.filter((it) => it !== id)
            : [id, ...friend.games].slice(0, MOST_GAMES_KEPT),
          terms: hasEnded ? friend.terms : fields,
        },
    );
  }
}

/** Removes a friend for both, with the invitations between them. False if the player has none of this id. */
export async function removeFriend(visit: Visit, id: string): Promise<boolean> {
  const { services: { store }, player } = visit;
  const friend = await store.transact(
    `friends ${player}`,
    async (transaction) => {
      const found = await findFriend(transaction, player, id);
      if (found) await partFriends(transaction, player, found.player);
      return found;
    },
  );
  if (friend) await cancelInvitations(visit, friend);
  return friend !== undefined;
}

/**
 * Takes the player off all their friends' lists; with an `heir`, puts that
 * player in their place.
 */
export async function leaveFriends(
  { services: { store }, player }: Visit,
  heir?: Visit,
): Promise<void> {
  let isDone = false;
  while (!isDone) {
    // The oldest goes first, so that the heir's list keeps their order.
    isDone = await store.transact(`friends ${player}`, async (transaction) => {
      const own = (await readFriends(transaction, player)).at(-1);
      if (!own) return true;
      const theirs = (await ifReadable(readFriends(transaction, own.player)))
        ?.find((it) => it.player === player);
      await partFriends(transaction, player, own.player);
      if (heir && theirs && own.player !== heir.player) {
        const inherited = { ...theirs, player: heir.player };
        await updateFriend(
          transaction,
          heir.player,
          own.player,
          (it) => together(own, it),
        );
        await updateFriend(
          transaction,
          own.player,
          heir.player,
          (it) => together(inherited, it),
        );
      }
      return false;
    });
  }
}

function together(one: Friend, other?: Friend): Friend {
  if (!other) return one;
  const games = [...other.games, ...one.games].slice(0, MOST_GAMES_KEPT);
  return {
    ...other,
    won: one.won + other.won,
    lost: one.lost + other.lost,
    games,
  };
}
