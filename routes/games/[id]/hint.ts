import { takeHint } from "../../../server/games/hints.ts";
import { methods } from "../../../server/http/context.ts";
import { play } from "../../(_shared)/game_answer.tsx";

/** Lays the heat map over a solo board, and marks the game as assisted. */
export const handler = methods({
  POST: (ctx) =>
    play(ctx, async () => ({ view: await takeHint(ctx.state, ctx.params.id) })),
});
