import { awaitsPlayer } from "@/components/game/game_screen.ts";
import { aliasOf, type DisplayName, project } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { SIDES } from "@/engine/match/terms.ts";
import {
  findFriend,
  type Friend,
  friendsTable,
  readFriends,
  updateFriend,
} from "@/features/online/friends_store.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { actAlways, type Outcome } from "@/server/games/act.ts";
import { DIRECT, isUnanswered } from "@/server/games/invitations.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import {
  findGame,
  type LoadedGame,
  playersIn,
  type SeatedGame,
  sideOf,
} from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { duelSetup } from "@/server/games/setup.ts";
import {
  duelTerms,
  type GameRequest,
  startFrom,
} from "@/server/games/start.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { waitingIds } from "@/server/games/waiting.ts";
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
        comparesDays: false,
        isRemoved: true,
      };
    await updateFriend(transaction, player, friend.player, remove);
    await updateFriend(transaction, friend.player, player, remove);
    return true;
  });
}

/** A friend as their player may see them. */
export interface FriendView
  extends Pick<Friend, "id" | "won" | "lost" | "terms" | "comparesDays"> {
  displayName: DisplayName;
  /**
   * An unfinished game between the two, preferring one that awaits the player. Or else a finished one in which the friend offers a rematch.
   */
  game?: GameView;
  /** Until that game's deadline; 0 or less if it has none. */
  hoursLeft: number;
}

/** The player's friends, the latest played first. */
export function listFriends(
  context: RequestContext,
  most = Infinity,
): Promise<FriendView[]> {
  const { store } = context.services;
  return store.rereadIfChanged(async () => {
    const [friends, offers] = await Promise.all([
      readOwn(),
      rematchesOffered(context),
    ]);
    return friends.map(({ player, ...friend }) => {
      const game = friend.game ??
        offers.find(({ opponent }) => opponent === player)?.view;
      return {
        ...friend,
        game,
        hoursLeft: Math.round(
          ((game?.deadline ?? 0) - context.services.now()) / 3_600_000,
        ),
      };
    });
  });

  async function readOwn(): Promise<
    (Omit<FriendView, "hoursLeft"> & { player: string })[]
  > {
    const friends = context.isNew
      ? []
      : await readFriends(store, context.player);
    return Promise.all(
      friends.slice(0, most).map(
        async ({ id, player, won, lost, terms, games, comparesDays }) => {
          const [{ name }, game] = await Promise.all([
            namedSeat({ ...context, player }),
            openGame(context, games),
          ]);
          return {
            id,
            player,
            won,
            lost,
            terms,
            comparesDays,
            game,
            displayName: { alias: aliasOf(player), name },
          };
        },
      ),
    );
  }
}

export async function friendsJson(context: RequestContext): Promise<object> {
  const friends = (await listFriends(context)).map((
    { id, displayName, won, lost, game, comparesDays },
  ) => ({
    id,
    name: formatName(english, displayName),
    won,
    lost,
    game: game?.phase.is === "over" ? undefined : game?.id,
    comparesDays: comparesDays || undefined,
  }));
  return { friends };
}

async function openGame(
  context: RequestContext,
  ids: string[],
): Promise<GameView | undefined> {
  const found = await Promise.all(
    ids.map((id) => ifReadable(findOwnGame(context, id))),
  );
  const views = found.flatMap((it) => it ? [viewOf(context, it)] : [])
    .filter(({ phase }) => phase.is !== "over");
  return views.find(awaitsPlayer) ?? views[0];
}

/** The finished games in which somebody offers the player a rematch. */
async function rematchesOffered(
  context: RequestContext,
): Promise<{ opponent?: string; view: GameView }[]> {
  const { mayBeStale: ids } = await waitingIds(context);
  const games = await Promise.all(
    ids.map((id) => ifReadable(findOwnGame(context, id))),
  );
  return games.flatMap((game) => {
    const view = game && viewOf(context, game);
    if (!view || rematchStanding(view) !== "asked") return [];
    return [{
      view,
      opponent: playersIn(game.state).find(({ side }) => side !== game.side)
        ?.player,
    }];
  });
}
