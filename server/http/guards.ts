import { OLD_UPDATE_HEADER } from "../../browser/update.ts";
import { Refusal } from "../refusal.ts";
import { readForm } from "./body.ts";
import type { Context } from "./context.ts";
import { isCrossSite } from "./cross_site.ts";
import { setTimeout as sleep } from "node:timers/promises";
import { readRequestKey } from "./request_key.ts";

// About what drawing a page takes.
const REQUEST_MS = 3;
const LONGEST_WAIT_MS = 8000;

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

/**
 * Middleware: holds back a visitor who has used more than their share of the
 * server.
 */
export async function pace(ctx: Context): Promise<Response> {
  const { shares } = ctx.state.services;
  const wait = shares.waitOf(ctx.state);
  if (wait > LONGEST_WAIT_MS) {
    const seconds = Math.ceil(wait / 1000);
    throw new Refusal({ reason: "rate_limited.requests", seconds }, {
      "retry-after": String(seconds),
    });
  }
  shares.charge(ctx.state, REQUEST_MS, true);
  if (wait > 0) await sleep(wait);
  return ctx.next();
}
