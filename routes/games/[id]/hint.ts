import { methods } from "../../../server/http/context.ts";
import { playCommand } from "../../(_shared)/play.ts";

/** Lays the heat map over a solo board, and marks the game as assisted. */
export const handler = methods({
  POST: (ctx) => playCommand(ctx, () => ({ type: "hint" })),
});
