import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";
import { readForm } from "./fields.ts";

/** Middleware: the rate limit, and for a post, its origin and its form. */
export async function guards(ctx: Context): Promise<Response> {
  const { req, state } = ctx;
  state.services.limits.countRequest(state.address);
  if (req.method === "POST") {
    if (isCrossSite(req, state.origin)) {
      throw new Refusal(
        "cross_site",
        "That form was sent from another site, so it was not used.",
      );
    }
    state.form = await readForm(req);
  }
  return ctx.next();
}

/**
 * Browsers send Sec-Fetch-Site only to https and localhost, and Origin with
 * every post. A request with neither comes from a program, not from a page.
 */
function isCrossSite({ headers }: Request, origin: string): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const sender = headers.get("origin");
  return sender !== null && URL.parse(sender)?.host !== new URL(origin).host;
}
