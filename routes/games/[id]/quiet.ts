import * as v from "valibot";
import { QUIET_COOKIE } from "@/features/play/characters.tsx";
import { afterMove, gameAction } from "@/handlers/play.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { choice, readFields } from "@/server/http/fields.ts";

const QuietField = v.object({ quiet: choice(["yes", "no"]) });

/**
 * Mutes the computer's characters in this browser, or lets them speak again.
 */
export const handler = gameAction(async (ctx) => {
  const { state } = ctx;
  const game = await ownGame(state, ctx.params.id);
  const value = readFields(QuietField, state.form).quiet === "no" ? "" : "yes";
  state.cookies[QUIET_COOKIE] = state.newCookies[QUIET_COOKIE] = value;
  return afterMove(ctx, { ...game, created: false });
});
