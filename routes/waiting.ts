import { readCall } from "@/features/online/calls.tsx";
import { leaveQueue } from "@/features/online/queue.ts";
import { methods, pathWithin, seeOther } from "@/server/http/context.ts";

/**
 * GET tells a page how the game that may call its player stands. POST leaves
 * the queue.
 */
export const handler = methods({
  GET: async ({ state }) => Response.json(await readCall(state) ?? null),
  async POST({ req, state }) {
    const call = await readCall(state);
    // If an opponent has come meanwhile, go to the game instead of leaving.
    if (
      call && (call.stage !== "queued" || !await leaveQueue(state, call.game))
    ) {
      return seeOther(`/games/${call.game}`);
    }
    return seeOther(pathWithin(state.origin, req.headers.get("referer") ?? ""));
  },
});
