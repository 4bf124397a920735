import { awaitsPlayer } from "@/components/game/game_screen.ts";
import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { type Friend, readFriends } from "@/features/friends/store.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { playersIn } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { waitingIds } from "@/server/games/waiting.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A friend as their player may see them. */
export interface FriendView
  extends Pick<Friend, "id" | "won" | "lost" | "terms"> {
  displayName: DisplayName;
  /**
   * An unfinished game between the two, preferring one that awaits the player. Or else a finished one in which the friend offers a rematch.
   */
  game?: GameView;
  /** Until that game's deadline; 0 or less if it has none. */
  hoursLeft: number;
}

/** The player's friends, the latest played first. */
export async function listFriends(
  context: RequestContext,
  most = Infinity,
): Promise<FriendView[]> {
  const read = async (): Promise<Friend[]> =>
    context.isNew
      ? []
      : (await readFriends(context.services.store, context.player)).slice(
        0,
        most,
      );
  const offers = await rematchesOffered(context);
  // Opening a game can end it on time, so the scores are read again afterwards.
  const games = new Map(
    await Promise.all(
      (await read()).map(async ({ id, player, games }) =>
        [
          id,
          await openGame(context, games) ??
            offers.find(({ opponent }) => opponent === player)?.view,
        ] as const
      ),
    ),
  );
  return Promise.all(
    (await read()).map(async ({ id, player, won, lost, terms }) => {
      const { name } = await namedSeat({ ...context, player });
      return {
        id,
        won,
        lost,
        terms,
        displayName: { alias: aliasOf(player), name },
        game: games.get(id),
        hoursLeft: Math.round(
          ((games.get(id)?.deadline ?? 0) - context.services.now()) / 3_600_000,
        ),
      };
    }),
  );
}

/** The player's friends as JSON. */
export async function friendsJson(context: RequestContext): Promise<object> {
  const friends = (await listFriends(context)).map((
    { id, displayName, won, lost, game },
  ) => ({
    id,
    name: formatName(english, displayName),
    won,
    lost,
    game: game?.phase.is === "over" ? undefined : game?.id,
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
