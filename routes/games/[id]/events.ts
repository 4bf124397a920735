import { facesPerson } from "../../../engine/match/standing.ts";
import { ownGame } from "../../../server/games/load.ts";
import { opponentTopic, viewOf } from "../../../server/games/view.ts";
import { methods } from "../../../server/http/context.ts";
import { Refusal } from "../../../server/refusal.ts";

/** Server-sent events that say when a friend has acted. */
export const handler = methods({
  async GET({ req, state, params }) {
    const game = await ownGame(state, params.id);
    if (!facesPerson(viewOf(game))) {
      throw new Refusal({ reason: "not_found.events" });
    }
    // Nobody would read or cancel a stream opened for a HEAD request.
    if (req.method === "HEAD") return new Response();
    return state.services.live.open(opponentTopic(game), state);
  },
});
