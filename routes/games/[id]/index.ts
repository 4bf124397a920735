import { shoot } from "../../../server/games/moves.ts";
import { methods } from "../../../server/http/context.ts";
import { play, routeView, showGame } from "../../(_shared)/game_answer.tsx";

/** A game, and one shot in it. */
export const handler = methods({
  GET: async (ctx) => showGame(ctx, await routeView(ctx)),
  POST(ctx) {
    const { state, params } = ctx;
    return play(
      ctx,
      () => shoot(state, params.id, state.form.text("target") ?? ""),
    );
  },
});
