import { OLD_UPDATE_HEADER } from "../../browser/update.ts";
import { Refusal } from "../refusal.ts";
import { readForm } from "./body.ts";
import { type Context, wantsPage } from "./context.ts";
import { isCrossSite } from "./cross_site.ts";
import { readRequestKey } from "./request_key.ts";

/**
 * Middleware: the rate limit; for a post, its origin, form and key; the player.
 */
export async function guards(ctx: Context): Promise<Response> {
  const { req, state } = ctx;
  const { limits, sessions, shutdown } = state.services;
  if (shutdown.isStopping) {
    throw new Refusal({ reason: "busy.stopping" }, { connection: "close" });
  }
  limits.countRequest(state.address);
  if (req.headers.has(OLD_UPDATE_HEADER)) {
    throw new Refusal({ reason: "outdated_page" });
  }
  if (req.method === "POST") {
    if (isCrossSite(req, state.origin)) {
      throw new Refusal({ reason: "cross_site" });
    }
    state.form = await readForm(req);
    Object.assign(state, readRequestKey(ctx.url.pathname, state.form));
    // The page that drew this form came with a cookie, so it was not kept.
    if (state.isFromPage && state.isNew) {
      throw new Refusal({ reason: "cookie_needed" });
    }
  }
  // Only a whole page cares who is watching, so a crowd of watchers costs no
  // reads.
  const isOnlooker = ctx.url.pathname.startsWith("/watch/") && !wantsPage(req);
  if (!state.isNew && !isOnlooker) {
    state.player = await sessions.playerOf(state.session);
  }
  return ctx.next();
}
