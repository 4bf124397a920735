import { keepPlace } from "../features/queue/place.ts";
import { act } from "../server/games/act.ts";
import { methods, pathWithin, seeOther } from "../server/http/context.ts";
import { unkeyed } from "../server/services.ts";

/** The place that this browser keeps in the queue; and giving it up. */
export const handler = methods({
  GET: async ({ state }) => Response.json(await keepPlace(state) ?? null),

  async POST({ req, state }) {
    const place = await keepPlace(state);
    // Somebody who has come meanwhile is not left standing.
    if (place?.isMet) return seeOther(`/games/${place.game}`);
    if (place) await act(unkeyed(state), place.game, [{ type: "vacate" }]);
    return seeOther(pathWithin(state.origin, req.headers.get("referer") ?? ""));
  },
});
