import { startMission } from "@/features/voyage/attempts.ts";
import { afterMove } from "@/handlers/play.ts";
import { orBackTo } from "@/handlers/respond.ts";
import { methods, seeOther } from "@/server/http/context.ts";

/** POST starts a mission, or goes back to it. GET shows it on the chart. */
export const handler = methods({
  GET: ({ params }) =>
    seeOther(`/voyage?${new URLSearchParams({ mission: params.number })}`),
  POST: (ctx) =>
    orBackTo(
      ctx,
      "/voyage",
      async () =>
        afterMove(ctx, await startMission(ctx.state, ctx.params.number)),
    ),
});
