import { renewQueueEntry } from "@/features/queue/queue_cookie.ts";
import { actAlways } from "@/server/games/act.ts";
import { methods, pathWithin, seeOther } from "@/server/http/context.ts";

/** GET renews this browser's entry in the queue. POST leaves the queue. */
export const handler = methods({
  GET: async ({ state }) => Response.json(await renewQueueEntry(state) ?? null),

  async POST(ctx) {
    const { state } = ctx;
    const entry = await renewQueueEntry(state);
    // If an opponent has come meanwhile, go to the game instead of leaving.
    if (entry?.isMet) return seeOther(`/games/${entry.game}`);
    if (entry) {
      await actAlways(state, entry.game, { type: "vacate" });
    }
    return seeOther(
      pathWithin(state.origin, ctx.req.headers.get("referer") ?? ""),
    );
  },
});
