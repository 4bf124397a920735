import { gameAction, playCommand } from "../../(_shared)/play.ts";

/** Lays the heat map over a solo board, and marks the game as assisted. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => ({ type: "hint" }))
);
