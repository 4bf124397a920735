import { askForRematch } from "../../../server/games/rematch.ts";
import { gameAction, play } from "../../(_shared)/play.ts";

/** "Yes" to playing a duel again. */
export const handler = gameAction((ctx) =>
  play(ctx, () => askForRematch(ctx.state, ctx.params.id))
);
