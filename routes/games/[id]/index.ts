import { methods } from "../../../server/http/context.ts";
import { readFields } from "../../../server/http/fields.ts";
import { ShotForm } from "../../(_shared)/forms.ts";
import { playCommand, routeView } from "../../(_shared)/play.ts";
import { showGame } from "../../(_shared)/show_game.tsx";

/** A game, and one shot in it. */
export const handler = methods({
  GET: async (ctx) => showGame(ctx, await routeView(ctx)),
  POST: (ctx) => playCommand(ctx, () => readFields(ShotForm, ctx.state.form)),
});
