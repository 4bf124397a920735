import { renewQueueEntry } from "@/features/queue/queue_cookie.ts";
import { actAlways } from "@/server/games/act.ts";
import { methods, pathWithin, seeOther } from "@/server/http/context.ts";

/** The place that this browser keeps in the queue; and giving it up. */
export const handler = methods({
  GET: async ({ state }) => Response.json(await renewQueueEntry(state) ?? null),

  async POST(ctx) {
    const { state } = ctx;
    const entry = await renewQueueEntry(state);
    // Somebody who has come meanwhile is not left standing.
    if (entry?.isMet) return seeOther(`/games/${entry.game}`);
    if (entry) {
      await actAlways(state, entry.game, { type: "vacate" });
    }
    return seeOther(
      pathWithin(state.origin, ctx.req.headers.get("referer") ?? ""),
    );
  },
});
