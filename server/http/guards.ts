import { OLD_UPDATE_HEADER } from "../../browser/update.ts";
import { Refusal } from "../refusal.ts";
import { readForm } from "./body.ts";
import type { Context } from "./context.ts";
import { isCrossSite } from "./cross_site.ts";
import { readRequestKey } from "./request_key.ts";

/**
 * Middleware: the rate limit; for a post, its origin, form and key.
 */
export async function guards(ctx: Context): Promise<Response> {
  const { req, state } = ctx;
  const { limits, shutdown } = state.services;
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
  return ctx.next();
}
