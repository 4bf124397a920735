import { wallClock } from "../days.ts";
import { publicJson } from "../games/public_json.ts";
import { type GameView, viewOf } from "../games/view.ts";
import { isId } from "../ids.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { UNREADABLE } from "../store/format.ts";
import { keys } from "../store/keys.ts";
import { findOwnGame } from "./own_game.ts";

const PAGE_SIZE = 10;

/** A game in a list. Its view is null if the record cannot be opened. */
export interface ListedGame {
  id: string;
  started: string;
  /** The same moment, as the player's clock showed it. */
  startedThere: number;
  view: GameView | null;
}

/** Some of a player's games, newest first. */
export interface GamesPage {
  games: ListedGame[];
  /** The `before` that gives the next page, if there is one. */
  next: string | null;
}

/** One page of a list. Its cost is the same however long the list is. */
export async function listGames(
  visit: Visit,
  list: "games" | "open",
  before?: string | null,
): Promise<GamesPage> {
  const prefix = keys[list](visit.player);
  const end = before ? [...prefix, ...parseCursor(before)] : undefined;
  const entries = await visit.services.store.list(prefix, PAGE_SIZE + 1, end);
  const places = entries.slice(0, PAGE_SIZE).map(({ key }) => key.slice(-2));
  const games = await Promise.all(places.map(async ([created, key]) => {
    const id = String(key);
    const game = await orRefusal(findOwnGame(visit, id), UNREADABLE);
    if (!game) return [];
    const view = game instanceof Refusal ? null : viewOf(visit, game);
    const startedThere = wallClock(Number(created), visit.timeZone);
    return [{
      id,
      startedThere,
      started: new Date(Number(created)).toISOString(),
      view,
    }];
  }));
  const next = entries.length > PAGE_SIZE ? places.at(-1)!.join("-") : null;
  return { games: games.flat(), next };
}

/** Every game of the player's, read a page at a time. */
export async function* allGames(visit: Visit): AsyncGenerator<ListedGame> {
  let before: string | null = null;
  do {
    const page: GamesPage = await listGames(visit, "games", before);
    yield* page.games;
    before = page.next;
  } while (before);
}

/** A page of games as programs get it. */
export function pageJson({ games, next }: GamesPage): object {
  return { games: games.map(listedJson), next };
}

/** A listed game as programs get it. */
export function listedJson({ id, started, view }: ListedGame): object {
  return { id, started, view: view && publicJson(view) };
}

function parseCursor(cursor: string): [number, string] {
  const parts = cursor.match(/^(\d{1,15})-(.*)$/);
  if (parts && isId(parts[2])) return [Number(parts[1]), parts[2]];
  throw new Refusal({ reason: "invalid_field.cursor" });
}
