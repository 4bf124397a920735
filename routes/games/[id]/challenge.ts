import {
  makeChallenge,
  markChallenged,
} from "@/features/groups/challenges/attempts.ts";
import { attemptedCode } from "@/features/groups/challenges/kinds.ts";
import { gameAction } from "@/handlers/play.ts";
import { respond } from "@/handlers/respond.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { publicJson } from "@/server/games/public_json.ts";
import { viewOf } from "@/server/games/view.ts";

/**
 * Makes a challenge of this game's fleet, or returns the one that it is part
 * of.
 */
export const handler = gameAction(async (ctx) => {
  const { state, params: { id } } = ctx;
  const game = await findOwnGame(state, id);
  const attempted = game && attemptedCode(game.state.terms);
  const code = attempted ?? await makeChallenge(state, id, game);
  if (game && !attempted) {
    await markChallenged(state, game, code);
  }
  const challenge = `/c/${code}`;
  return respond(ctx, {
    json: { ...game && publicJson(viewOf(state, game)), challenge },
    redirect: challenge,
  });
});
