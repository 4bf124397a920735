import { gameAction, play } from "../../../handlers/play.ts";
import { askForRematch } from "../../../server/games/rematch.ts";

/** "Yes" to playing a duel again. */
export const handler = gameAction((ctx) =>
  play(ctx, () => askForRematch(ctx.state, ctx.params.id))
);
