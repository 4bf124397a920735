import { waitingIds } from "@/server/games/waiting.ts";
import { wantsPage } from "@/server/http/accept.ts";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { guards, throttle } from "@/server/http/guards.ts";
import { session } from "@/server/identity/cookie.ts";
import { followOwner } from "@/server/identity/owner.ts";
import { identify } from "@/server/player/identify.ts";

/** Runs before every route, in this order. */
export const handler = [session, guards, findPlayer, throttle, preparePage];

/**
 * Looks up the player whom the cookie stands for, unless the answer does not
 * depend on that.
 */
async function findPlayer(ctx: RouteContext): Promise<Response> {
  const { req, url, state } = ctx;
  // A crowd may be watching one game, and only a whole page has the player's own header.
  if (url.pathname.startsWith("/watch/") && !wantsPage(req)) return ctx.next();
  if (!state.isNew) await identify(state);
  await followOwner(ctx);
  return ctx.next();
}

/**
 * Gathers what every whole page shows: the features' banners, and the number of
 * waiting games.
 */
async function preparePage(ctx: RouteContext): Promise<Response> {
  const { req, state, params } = ctx;
  if (!wantsPage(req)) return ctx.next();
  const banners = await Promise.all(
    state.services.features.map((it) => it.banner?.(ctx)),
  );
  state.banners = banners.filter((it) => it !== undefined);
  const { mayBeStale: ids } = await waitingIds(state);
  state.waiting = ids.filter((id) => id !== params.id).length;
  const response = await ctx.next();
  // By this the service worker knows when its offline page is out of date.
  response.headers.set("battleship-release", releaseOf(state));
  return response;
}
