import type { RouteContext } from "@/server/http/context.ts";
import { logError } from "@/server/log.ts";
import { Refusal } from "@/server/refusal.ts";

/** The refusal for what a request has thrown. A fault of ours is logged. */
export function refusalFor(ctx: RouteContext): Refusal {
  const { error, req, url } = ctx;
  // The routers report an unknown path as an error that has this status.
  const isMissing = Object(error).status === 404;
  if (error instanceof Refusal || isMissing) {
    // In development, Fresh covers a page that has an error with an overlay.
    ctx.error = null;
    return error instanceof Refusal
      ? error
      : new Refusal({ reason: "not_found.page" });
  }
  // Except in a game's address, the rest of a path may be a secret token.
  const path = url.pathname.replace(/^\/(?!games\/)(\w+)\/.*/, "/$1/:token");
  logError(`${req.method} ${path}`, error);
  return new Refusal({ reason: "internal_error" });
}
