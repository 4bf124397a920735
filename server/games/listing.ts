import { findOwnGame } from "@/server/games/own_game.ts";
import { publicJson } from "@/server/games/public_json.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { isId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";

const PAGE_SIZE = 10;

/** A game in a list. Its view is null if the record is damaged. */
export interface ListedGame {
  id: string;
  started: number;
  view: GameView | null;
}

/** Some of a player's games, newest first. */
export interface GamesPage {
  games: ListedGame[];
  /** The `before` that gives the next page, if there is one. */
  next: string | null;
  timeZone?: string;
}

/** One page of a list. Its cost is the same however long the list is. */
export async function listGames(
  context: RequestContext,
  list: "games" | "open",
  before?: string | null,
): Promise<GamesPage> {
  const table = tables[list];
  const end = before
    ? table(context.player, ...parseCursor(before))
    : undefined;
  const entries = await context.services.store.list(
    table(context.player),
    PAGE_SIZE + 1,
    end,
  );
  const cursors = entries.slice(0, PAGE_SIZE).map(({ key }) =>
    key.parts.slice(-2)
  );
  const games = await Promise.all(cursors.map(async ([created, key]) => {
    const id = String(key);
    const game = await ifReadable(findOwnGame(context, id));
    if (game === null) return [];
    return [{
      id,
      started: Number(created),
      view: game ? viewOf(context, game) : null,
    }];
  }));
  const next = entries.length > PAGE_SIZE ? cursors.at(-1)!.join("-") : null;
  return { games: games.flat(), next, timeZone: context.timeZone };
}

/** Every game of the player's, read a page at a time. */
export async function* allGames(
  context: RequestContext,
): AsyncGenerator<ListedGame> {
  let before: string | null = null;
  do {
    const page: GamesPage = await listGames(context, "games", before);
    yield* page.games;
    before = page.next;
  } while (before);
}

export function pageJson({ games, next }: GamesPage): object {
  return { games: games.map(listedJson), next };
}

export function listedJson({ id, started, view }: ListedGame): object {
  return {
    id,
    started: new Date(started).toISOString(),
    view: view && publicJson(view),
  };
}

function parseCursor(cursor: string): [number, string] {
  const parts = cursor.match(/^(\d{1,15})-(.*)$/);
  if (parts && isId(parts[2])) return [Number(parts[1]), parts[2]];
  throw new Refusal({ reason: "invalid_field.cursor" });
}
