import { project } from "@/engine/match/project.ts";
import { DIRECT, isUnanswered } from "@/features/friends/direct_games.ts";
import {
  endFriendship,
  findFriend,
  type Friend,
  friendsTable,
  readFriends,
} from "@/features/friends/store.ts";
import { actAlways, type Outcome } from "@/server/games/act.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { findGame, type SeatedGame, sideOf } from "@/server/games/load.ts";
import { duelSetup } from "@/server/games/setup.ts";
import {
  duelTerms,
  type GameRequest,
  startFrom,
} from "@/server/games/start.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How many of a player's invitations one friend can have waiting. */
export const MAX_INVITATIONS = 3;

/** Starts a game with a friend already seated. It shows on their front page. */
export function inviteFriend(
  context: RequestContext,
  request: GameRequest,
  id: string,
): Promise<Outcome> {
  return startFrom(context, request, [], async (transaction) => {
    const friend = await findFriend(transaction, context.player, id);
    const isMutual = friend &&
      (await readFriends(transaction, friend.player)).some((it) =>
        it.player === context.player
      );
    if (!isMutual) throw new Refusal({ reason: "not_found.friend" });
    const waiting = (await unansweredWith(context, friend)).filter(({ side }) =>
      side === 0
    );
    if (waiting.length >= MAX_INVITATIONS) {
      throw new Refusal({
        reason: "too_many_games.invitations",
        count: MAX_INVITATIONS,
      });
    }
    const seats = await Promise.all(
      [context, { ...context, player: friend.player }].map(namedSeat),
    );
    const terms = { ...duelTerms(request, CASUAL.id), source: DIRECT };
    return { ...await duelSetup(context, terms, seats), absent: 1 };
  });
}

/**
 * An unanswered invitation between the player and a friend, from either one.
 */
export async function waitingInvitation(
  context: RequestContext,
  id: string,
): Promise<SeatedGame | undefined> {
  const friend = await findFriend(context.services.store, context.player, id);
  return friend && (await unansweredWith(context, friend))[0];
}

/**
 * Cancels the invitations between the player and a friend, whoever made them.
 */
async function cancelInvitations(
  context: RequestContext,
  friend: Friend,
): Promise<void> {
  for (const { id } of await unansweredWith(context, friend)) {
    await orRefusal(
      actAlways(context, id, { type: "cancel" }),
      ["game_changed", "game_over"],
    );
  }
}

async function unansweredWith(
  { services, player }: RequestContext,
  { games }: Friend,
): Promise<SeatedGame[]> {
  const found = await Promise.all(
    games.map((id) => ifReadable(findGame(services, id))),
  );
  return found.flatMap((game) => {
    const side = game ? sideOf(game.state, player) : undefined;
    return game && side !== undefined && isUnanswered(project(game.state, side))
      ? [{ ...game, side }]
      : [];
  });
}

/**
 * Ends a friendship on both sides, and cancels the invitations between them.
 * Returns false if the player has no friend with this id.
 */
export async function removeFriend(
  context: RequestContext,
  id: string,
): Promise<boolean> {
  const { services: { store }, player } = context;
  const friend = await store.transact(
    friendsTable(player),
    async (transaction) => {
      const found = await findFriend(transaction, player, id);
      if (found) await endFriendship(transaction, player, found.player);
      return found;
    },
  );
  if (friend) await cancelInvitations(context, friend);
  return friend !== undefined;
}
