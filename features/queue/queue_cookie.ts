// A player who waits for anybody keeps their place on any page. A cookie names
// the game, so that nobody else's pages pay a read for it.

import { keepWaiting } from "@/features/queue/commands.ts";
import { isQueued } from "@/features/queue/store.ts";
import type { QueueEntry } from "@/islands/queue_banner.tsx";
import { findOwnGame } from "@/server/games/own_game.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** The cookie that holds the id of the game in which this browser waits. */
export const QUEUE_COOKIE = "battleship-waiting";

/** Notes that this browser waits in a game, or has come to it. */
export function rememberQueueGame(
  { cookies, newCookies }: RequestState,
  game: string,
  isWaiting: boolean,
): void {
  if (isWaiting !== (cookies[QUEUE_COOKIE] === game)) {
    newCookies[QUEUE_COOKIE] = isWaiting ? game : "";
  }
}

/**
 * Gives a sign of life for the game in which this browser waits, if there is
 * one.
 */
export async function renewQueueEntry(
  state: RequestState,
): Promise<QueueEntry | undefined> {
  const id = state.cookies[QUEUE_COOKIE];
  if (!id) return undefined;
  const found = await ifReadable(findOwnGame(state, id));
  if (!found || found.state.phase.is === "over") {
    return void rememberQueueGame(state, id, false);
  }
  const game = await keepWaiting(state, found);
  rememberQueueGame(state, game.id, true);
  return { game: game.id, isMet: !isQueued(game) };
}
