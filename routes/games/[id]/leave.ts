import { rematchStanding } from "@/engine/match/standing.ts";
import { afterRefusal, gameAction } from "@/handlers/play.ts";
import { respond } from "@/handlers/respond.ts";
import { publicJson } from "@/server/games/public_json.ts";
import { declineRematch } from "@/server/games/rematch.ts";
import { rulesQuery } from "@/server/games/rules_fields.ts";
import { viewOf } from "@/server/games/view.ts";
import { seeOther } from "@/server/http/context.ts";
import { Refusal } from "@/server/refusal.ts";

/** Answers "No" to playing again. */
export const handler = gameAction(async (ctx) => {
  const view = viewOf(
    ctx.state,
    await declineRematch(ctx.state, ctx.params.id),
  );
  return respond(ctx, {
    json: publicJson(view),
    html: () =>
      rematchStanding(view) === "agreed"
        ? afterRefusal(
          ctx,
          view,
          new Refusal({ reason: "game_changed.rematch" }),
        )
        : seeOther(`/goodbye?${rulesQuery(view.terms.rules)}`),
  });
});
