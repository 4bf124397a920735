import { otherSide } from "@/engine/match/terms.ts";
import {
  friendsTable,
  MOST_GAMES_KEPT,
  updateFriend,
} from "@/features/friends/store.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/**
 * Updates both players' friend lists when a game between them is saved. Only
 * joining by link makes new friends, so a removed friend stays removed.
 */
export async function updateFriends(
  _: RequestContext,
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

  await transaction.lock(players.map(({ player }) => friendsTable(player)));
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
