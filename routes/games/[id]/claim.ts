import { gameAction, playCommand } from "../../(_shared)/play.ts";

/** Ends a game whose other side has been silent for days. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => ({ type: "claim" }))
);
