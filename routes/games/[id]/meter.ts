import { readMeter } from "@/features/voyage/meter.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import { missionOf } from "@/features/voyage/stars.ts";
import { respond } from "@/handlers/respond.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";
import { Refusal } from "@/server/refusal.ts";

/** A mission's meter. It is asked for after a shot, so that the shot's answer does not wait for it. */
export const handler = methods({
  async GET(ctx) {
    const { state } = ctx;
    const view = viewOf(state, await ownGame(state, ctx.params.id));
    const number = missionOf(view.terms);
    if (!number) {
      throw new Refusal({ reason: "not_found.mission", last: MISSIONS.length });
    }
    return respond(ctx, {
      json: () => readMeter(state, view, number),
      redirect: `/games/${view.id}`,
    });
  },
});
