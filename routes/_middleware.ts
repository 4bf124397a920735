import { showPlace } from "../features/queue/place.ts";
import { findWayBack } from "../features/rooms/way_back.tsx";
import { waitingIds } from "../server/games/waiting.ts";
import { type Context, wantsPage } from "../server/http/context.ts";
import { guards, pace } from "../server/http/guards.ts";
import { session } from "../server/identity/cookie.ts";
import { identify } from "../server/player/identify.ts";

/** Runs before every route. */
export const handler = [
  session,
  guards,
  findPlayer,
  pace,
  showPlace,
  findWayBack,
  badge,
];

/**
 * Only a whole page cares who is watching, so a crowd of watchers costs no
 * reads.
 */
async function findPlayer(ctx: Context): Promise<Response> {
  const { req, url, state } = ctx;
  const isOnlooker = url.pathname.startsWith("/watch/") && !wantsPage(req);
  if (!state.isNew && !isOnlooker) await identify(state);
  return ctx.next();
}

/** Every page shows how many other games wait for the player. */
async function badge(ctx: Context): Promise<Response> {
  const { req, state, params } = ctx;
  if (wantsPage(req)) {
    state.waiting = (await waitingIds(state)).filter((id) =>
      id !== params.id
    ).length;
  }
  return ctx.next();
}
