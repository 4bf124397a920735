import { awaitsPlayer } from "../../components/game/game_screen.ts";
import { aliasOf, type Persona } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { findOwnGame } from "../../server/games/own_game.ts";
import { type GameView, viewOf } from "../../server/games/view.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import type { Visit } from "../../server/services.ts";
import { ifReadable } from "../../server/store/format.ts";
import { type Friend, MAX_FRIENDS, readFriends } from "./storage.ts";

/** A friend as their player may see them. */
export interface FriendView
  extends Pick<Friend, "id" | "won" | "lost" | "terms"> {
  persona: Persona;
  /**
   * An unfinished game between the two: one that needs the player, if there is
   * any.
   */
  game?: GameView;
}

/** The player's friends, the latest played first. */
export async function listFriends(
  visit: Visit,
  most = MAX_FRIENDS,
): Promise<FriendView[]> {
  const read = async (): Promise<Friend[]> =>
    visit.isNew
      ? []
      : (await readFriends(visit.services.store, visit.player)).slice(0, most);
  // Opening a game whose clock has run out ends it, and so changes the score.
  const games = new Map(
    await Promise.all(
      (await read()).map(async ({ id, games }) =>
        [id, await openGame(visit, games)] as const
      ),
    ),
  );
  return Promise.all(
    (await read()).map(async ({ id, player, won, lost, terms }) => {
      const { name } = await friendlySeat({ ...visit, player });
      return {
        id,
        won,
        lost,
        terms,
        persona: { alias: aliasOf(player), name },
        game: games.get(id),
      };
    }),
  );
}

/** The player's friends as programs get them. */
export async function friendsJson(visit: Visit): Promise<object> {
  const friends = (await listFriends(visit)).map((
    { id, persona, won, lost, game },
  ) => ({
    id,
    name: personaName(english, persona),
    won,
    lost,
    game: game?.id,
  }));
  return { friends };
}

async function openGame(
  visit: Visit,
  ids: string[],
): Promise<GameView | undefined> {
  const found = await Promise.all(
    ids.map((id) => ifReadable(findOwnGame(visit, id))),
  );
  const views = found.flatMap((it) => it ? [viewOf(visit, it)] : [])
    .filter(({ phase }) => phase.is !== "over");
  return views.find(awaitsPlayer) ?? views[0];
}
