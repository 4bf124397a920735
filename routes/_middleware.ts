import { UPDATE_HEADER } from "../browser/update.ts";
import { waitingIds } from "../server/history/waiting.ts";
import { type Context, wantsJson } from "../server/http/context.ts";
import { guards } from "../server/http/guards.ts";
import { session } from "../server/identity/cookie.ts";

/** Runs before every route. */
export const handler = [session, guards, badge];

/** Every page shows how many other games wait for the player. */
async function badge(ctx: Context): Promise<Response> {
  const { req, state, params } = ctx;
  if (
    req.method === "GET" && !wantsJson(req) && !req.headers.has(UPDATE_HEADER)
  ) {
    state.waiting = (await waitingIds(state)).filter((id) =>
      id !== params.id
    ).length;
  }
  return ctx.next();
}
