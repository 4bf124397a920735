import { askForRematch } from "../../../server/games/rematch.ts";
import { methods } from "../../../server/http/context.ts";
import { play } from "../../(_shared)/play.ts";

/** "Yes" to playing a duel again. */
export const handler = methods({
  POST: (ctx) => play(ctx, () => askForRematch(ctx.state, ctx.params.id)),
});
