import { setTimeout as sleep } from "node:timers/promises";
import { OLD_UPDATE_HEADER } from "@/browser/update.ts";
import { readForm } from "@/server/http/body.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { isCrossSite } from "@/server/http/cross_site.ts";
import { readIdempotencyKey } from "@/server/http/idempotency_key.ts";
import { REQUESTS } from "@/server/http/rate_limits.ts";
import { Refusal } from "@/server/refusal.ts";

// About what drawing a page takes.
const REQUEST_MS = 3;
const LONGEST_WAIT_MS = 8000;

/** Middleware: the rate limit; for a post, its origin, form and key. */
export async function guards(ctx: RouteContext): Promise<Response> {
  const { req, state } = ctx;
  const { limits, shutdown } = state.services;
  if (shutdown.isStopping) {
    throw new Refusal({ reason: "busy.stopping" }, { connection: "close" });
  }
  limits.count(REQUESTS, state.address);
  if (req.headers.has(OLD_UPDATE_HEADER)) {
    throw new Refusal({ reason: "outdated_page" });
  }
  if (req.method === "POST") {
    if (isCrossSite(req, state.origin)) {
      throw new Refusal({ reason: "cross_site" });
    }
    state.form = await readForm(req);
    Object.assign(state, readIdempotencyKey(ctx.url.pathname, state.form));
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
export async function throttle(ctx: RouteContext): Promise<Response> {
  const { cpuQuota } = ctx.state.services;
  const wait = cpuQuota.waitOf(ctx.state);
  if (wait > LONGEST_WAIT_MS) {
    const seconds = Math.ceil(wait / 1000);
    throw new Refusal({ reason: "rate_limited.requests", seconds }, {
      "retry-after": String(seconds),
    });
  }
  cpuQuota.charge(ctx.state, REQUEST_MS, true);
  if (wait > 0) await sleep(wait);
  return ctx.next();
}
