import { ownGame } from "../../../server/games/saved_games.ts";
import { methods } from "../../../server/http/context.ts";
import { Refusal } from "../../../server/refusal.ts";

/** Server-sent events that say when a friend has acted. */
export const handler = methods({
  async GET({ req, state, params }) {
    const game = await ownGame(state, params.id);
    if (game.record.duel?.opponent !== "friend") {
      throw new Refusal("not_found", "Only a game with a friend has events.");
    }
    // Nobody would read or cancel a stream opened for a HEAD request.
    if (req.method === "HEAD") return new Response();
    return state.services.live.open(game, state);
  },
});
