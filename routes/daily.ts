import { playDaily, todaysView } from "../server/games/daily.ts";
import { methods } from "../server/http/context.ts";
import { play, showGame } from "./(_shared)/game_answer.tsx";

/** Today's board, and starting or resuming it. */
export const handler = methods({
  async GET(ctx) {
    ctx.state.description =
      "One hidden fleet for everybody, every day. How few shots do you need?";
    return showGame(ctx, await todaysView(ctx.state));
  },
  POST(ctx) {
    const { state } = ctx;
    return play(
      ctx,
      () => playDaily(state, state.form.text("target")),
      () => todaysView(state),
    );
  },
});
