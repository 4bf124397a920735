import { project } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { SIDES } from "@/engine/match/terms.ts";
import { DIRECT, isUnanswered } from "@/features/friends/direct_games.ts";
import {
  findFriend,
  type Friend,
  friendsTable,
  readFriends,
  updateFriend,
} from "@/features/friends/store.ts";
import { actAlways, type Outcome } from "@/server/games/act.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import {
  findGame,
  type LoadedGame,
  type SeatedGame,
  sideOf,
} from "@/server/games/load.ts";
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
import { tables } from "@/server/store/tables.ts";

/** How many of a player's invitations one friend can have waiting. */
export const MAX_INVITATIONS = 3;
const MOST_OFFERS_READ = 200;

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

async function unansweredWith(
  { services, player }: RequestContext,
  { games, invitations = [] }: Friend,
): Promise<SeatedGame[]> {
  const found = await Promise.all(
    [...new Set([...games, ...invitations])].map((id) =>
      ifReadable(findGame(services, id))
    ),
  );
  return found.flatMap((game) => {
    const side = game ? sideOf(game.state, player) : undefined;
    return game && side !== undefined && isUnanswered(project(game.state, side))
      ? [{ ...game, side }]
      : [];
  });
}

/**
 * Ends a friendship on both sides. Returns false if the player has no friend
 * with this id.
 */
export async function removeFriend(
  context: RequestContext,
  id: string,
): Promise<boolean> {
  const { services: { store }, player } = context;
  while (true) {
    const friend = await findFriend(store, player, id);
    if (!friend) return false;
    // This comes first, so that after a crash the friend is still listed and
    // can be removed again.
    await withdrawOffers(context, friend);
    if (await markRemoved(context, id)) return true;
  }
}

/**
 * Cancels the invitations between two friends and declines any rematch, whoever
 * made the offer.
 */
async function withdrawOffers(
  context: RequestContext,
  friend: Friend,
): Promise<void> {
  for (const { id, state } of await offersBetween(context, friend)) {
    const type = state.phase.is === "over" ? "leave" : "cancel";
    await orRefusal(actAlways(context, id, { type }), [
      "game_changed",
      "game_over",
    ]);
  }
}

async function offersBetween(
  context: RequestContext,
  friend: Friend,
): Promise<LoadedGame[]> {
  const { services, player } = context;
  const both = [player, friend.player];
  const lists = await Promise.all(
    both.map((it) => services.store.list(tables.waiting(it), MOST_OFFERS_READ)),
  );
  // An offer that has been seen is no longer in a waiting list.
  const ids = new Set([
    ...lists.flat().map(({ id }) => id),
    ...friend.rematches ?? [],
  ]);
  const waiting = await Promise.all(
    [...ids].map((id) => ifReadable(findGame(services, id))),
  );
  const rematches = waiting.filter((game): game is LoadedGame =>
    !!game && both.every((it) => sideOf(game.state, it) !== undefined) &&
    SIDES.some((side) => rematchStanding(project(game.state, side)) === "asked")
  );
  return [...await unansweredWith(context, friend), ...rematches];
}

/** Marks both entries as removed, unless another offer has just arrived. */
function markRemoved(context: RequestContext, id: string): Promise<boolean> {
  const { services: { store }, player } = context;
  return store.transact(friendsTable(player), async (transaction) => {
    const friend = await findFriend(transaction, player, id);
    if (!friend) return true;
    if ((await offersBetween(context, friend)).length > 0) return false;
    const remove = (entry?: Friend): Friend | undefined =>
      entry &&
      {
        ...entry,
        won: 0,
        lost: 0,
        games: [],
        invitations: [],
        rematches: [],
        isRemoved: true,
      };
    await updateFriend(transaction, player, friend.player, remove);
    await updateFriend(transaction, friend.player, player, remove);
    return true;
  });
}
