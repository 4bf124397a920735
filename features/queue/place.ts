// A player who waits for anybody keeps their place on any page. A cookie names
// the game, so that nobody else's pages pay a read for it.

import type { Place } from "../../islands/queue_call.tsx";
import { findOwnGame } from "../../server/games/own_game.ts";
import {
  type Context,
  type RequestState,
  wantsPage,
} from "../../server/http/context.ts";
import { ifReadable } from "../../server/store/format.ts";
import { keepWaiting } from "./pairing.ts";
import { isQueued } from "./slot.ts";

const COOKIE = "battleship-waiting";

declare module "../../server/http/context.ts" {
  interface RequestState {
    place?: Place;
  }
}

/** Notes that this browser waits in a game, or has come to it. */
export function notePlace(
  { cookies, newCookies }: RequestState,
  game: string,
  isWaiting: boolean,
): void {
  if (isWaiting !== (cookies[COOKIE] === game)) {
    newCookies[COOKIE] = isWaiting ? game : "";
  }
}

/**
 * Gives a sign of life for the game in which this browser waits, if there is
 * one.
 */
export async function keepPlace(
  state: RequestState,
): Promise<Place | undefined> {
  const id = state.cookies[COOKIE];
  if (!id) return undefined;
  const found = await ifReadable(findOwnGame(state, id));
  if (!found || found.state.phase.is === "over") {
    return void notePlace(state, id, false);
  }
  const game = await keepWaiting(state, found);
  notePlace(state, game.id, true);
  return { game: game.id, isMet: !isQueued(game) };
}

/**
 * Middleware: every page but the waiting game's own keeps the place, and shows
 * it.
 */
export async function showPlace(ctx: Context): Promise<Response> {
  const { req, state, params } = ctx;
  if (wantsPage(req) && params.id !== state.cookies[COOKIE]) {
    state.place = await keepPlace(state);
  }
  return ctx.next();
}
