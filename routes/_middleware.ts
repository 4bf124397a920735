import { wantsPage } from "@/server/http/accept.ts";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { guards, throttle } from "@/server/http/guards.ts";
import { session } from "@/server/identity/cookie.ts";
import { expectPlayer } from "@/server/player/identify.ts";

/** Runs before every route, in this order. */
export const handler = [session, guards, findPlayer, throttle, markRelease];

/**
 * Looks up the player whom the cookie stands for, unless the answer does not
 * depend on that.
 */
async function findPlayer(ctx: RouteContext): Promise<Response> {
  const { req, url, state } = ctx;
  // A crowd may be watching one game, and only a whole page has the player's own header.
  if (url.pathname.startsWith("/watch/") && !wantsPage(req)) return ctx.next();
  if (!state.isNew) await expectPlayer(state);
  state.isIdentified = true;
  return ctx.next();
}

/** By this the service worker knows when its offline page is out of date. */
async function markRelease(ctx: RouteContext): Promise<Response> {
  const response = await ctx.next();
  if (wantsPage(ctx.req)) {
    response.headers.set("battleship-release", releaseOf(ctx.state));
  }
  return response;
}
