import { gameAction, playCommand } from "@/handlers/play.ts";

/** Lays the heat map over a solo board, and marks the game as assisted. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => ({ type: "hint" }))
);
