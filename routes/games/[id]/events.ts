import { facesPerson } from "../../../engine/match/standing.ts";
import { waitingHooks } from "../../../features/queue/pairing.ts";
import { ownGame } from "../../../server/games/own_game.ts";
import { presenceTopic } from "../../../server/games/presence.ts";
import { opponentTopic, viewOf } from "../../../server/games/view.ts";
import { methods } from "../../../server/http/context.ts";
import { Refusal } from "../../../server/refusal.ts";

/** Server-sent events that say when a friend has acted. */
export const handler = methods({
  async GET({ req, url, state, params }) {
    const game = await ownGame(state, params.id);
    if (!facesPerson(viewOf(state, game))) {
      throw new Refusal({ reason: "not_found.events" });
    }
    const topics = [{
      ...opponentTopic(state.services, game),
      ...waitingHooks(state, game),
    }];
    if (url.searchParams.has("presence")) {
      topics.push(presenceTopic(state, game));
    }
    return state.services.live.open(topics, state, req);
  },
});
