import { attemptedCode } from "../../../features/challenges/kinds.ts";
import {
  makeChallenge,
  markChallenged,
} from "../../../features/challenges/owning.ts";
import { gameAction } from "../../../handlers/play.ts";
import { findOwnGame } from "../../../server/games/own_game.ts";
import { publicJson } from "../../../server/games/public_json.ts";
import { viewOf } from "../../../server/games/view.ts";
import { seeOther, wantsJson } from "../../../server/http/context.ts";

/**
 * Makes a challenge of this game's fleet. An attempt at one leads back to it.
 */
export const handler = gameAction(async ({ req, state, params: { id } }) => {
  const game = await findOwnGame(state, id);
  const attempted = game && attemptedCode(game.state.terms);
  const code = attempted ?? await makeChallenge(state, id, game);
  if (game && !attempted) {
    await markChallenged(state, game, code);
  }
  const challenge = `/c/${code}`;
  return wantsJson(req)
    ? Response.json({ ...game && publicJson(viewOf(state, game)), challenge })
    : seeOther(challenge);
});
