import { setTimeout as sleep } from "node:timers/promises";
import { readForm } from "@/server/http/body.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { isCrossSite } from "@/server/http/cross_site.ts";
import { readIdempotencyKey } from "@/server/http/idempotency_key.ts";
import { REQUESTS } from "@/server/http/rate_limits.ts";
import { Refusal } from "@/server/refusal.ts";

// The CPU time charged for each request: roughly that of drawing a page.
const REQUEST_MS = 3;
const LONGEST_WAIT_MS = 8000;

/**
 * Middleware: applies the rate limit. For a post, it also checks the origin and
 * reads the form and its idempotency key.
 */
export async function guards(ctx: RouteContext): Promise<Response> {
  const { req, state } = ctx;
  const { limits, shutdown } = state.services;
  if (shutdown.isStopping) {
    throw new Refusal({ reason: "busy.stopping" }, { connection: "close" });
  }
  limits.count(REQUESTS, state.address);
  if (req.method === "POST") {
    if (isCrossSite(req, state.origin)) {
      throw new Refusal({ reason: "cross_site" });
    }
    state.form = await readForm(req);
    Object.assign(state, readIdempotencyKey(ctx.url.pathname, state.form));
    // The form's page set a cookie and it is missing, so cookies are blocked.
    if (state.isFromPage && state.isNew) {
      throw new Refusal({ reason: "cookie_needed" });
    }
  }
  return ctx.next();
}

/** Middleware: delays or refuses a visitor who is over their CPU quota. */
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
