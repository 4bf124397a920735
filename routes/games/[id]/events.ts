import { facesPerson } from "@/engine/match/standing.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { presenceTopic } from "@/server/games/presence.ts";
import {
  gameTopic,
  opponentVersion,
  pageVersion,
  viewOf,
} from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";
import { Refusal } from "@/server/refusal.ts";

/**
 * Server-sent events for when the opponent acts. With `?presence`, which pages
 * send, they also cover the player's other devices and the opponent's presence.
 */
export const handler = methods({
  async GET({ req, url, state, params }) {
    const game = await ownGame(state, params.id);
    const isPage = url.searchParams.has("presence");
    const hasFriend = facesPerson(viewOf(state, game));
    if (!hasFriend && !isPage) {
      throw new Refusal({ reason: "not_found.events" });
    }
    const topics = [{
      ...gameTopic(state, game, isPage ? pageVersion : opponentVersion),
      ...game.kind.streamHooks?.(state, game),
    }];
    if (isPage && hasFriend) {
      topics.push(presenceTopic(state, game, url.searchParams.has("hidden")));
    }
    return state.services.live.open(topics, state, req);
  },
});
