import { gameAction, playCommand } from "@/handlers/play.ts";

/** Ends a game whose other side has been silent for days. */
export const handler = gameAction((ctx) =>
  playCommand(ctx, () => ({ type: "claim" }))
);
