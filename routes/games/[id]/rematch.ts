import { gameAction, play } from "@/handlers/play.ts";
import { askForRematch, withdrawRematch } from "@/server/games/rematch.ts";

/** "Yes" to playing a duel again; or with `withdraw`, taking that back. */
export const handler = gameAction((ctx) =>
  play(
    ctx,
    () =>
      (ctx.state.form.withdraw === "yes" ? withdrawRematch : askForRematch)(
        ctx.state,
        ctx.params.id,
      ),
  )
);
