import { gameAction, play } from "@/handlers/play.ts";
import { askForRematch, withdrawRematch } from "@/server/games/rematch.ts";

/** Offers or accepts a rematch. With `withdraw`, takes the offer back. */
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
