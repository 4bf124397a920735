// A player stays in the queue while they use other pages. A cookie holds their
// game's id, so that players who are not waiting cost no read.

import { keepWaiting } from "@/features/queue/commands.ts";
import { isQueued } from "@/features/queue/store.ts";
import type { QueueEntry } from "@/islands/queue_banner.tsx";
import { findOwnGame } from "@/server/games/own_game.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** The cookie that holds the id of the game in which this browser waits. */
export const QUEUE_COOKIE = "battleship-waiting";

/**
 * Sets the cookie while this browser waits in a game, and otherwise clears it.
 */
export function rememberQueueGame(
  { cookies, newCookies }: RequestState,
  game: string,
  isWaiting: boolean,
): void {
  if (isWaiting !== (cookies[QUEUE_COOKIE] === game)) {
    newCookies[QUEUE_COOKIE] = isWaiting ? game : "";
  }
}

/** Renews the slot of the game in which this browser waits, if there is one. */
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
