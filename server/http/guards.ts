import { Refusal } from "../refusal.ts";
import { isCrossSite } from "./cross_site.ts";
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
