import * as v from "valibot";
import { MISSIONS } from "@/features/voyage/missions.ts";
import {
  VoyagePage,
  type VoyageScreen,
} from "@/features/voyage/voyage_page.tsx";
import { readVoyage } from "@/features/voyage/stars.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";
import { readQuery, wholeNumber } from "@/server/http/fields.ts";
import { readFormError } from "@/server/http/form_error.ts";

export default VoyagePage;

const MissionQuery = v.object({ mission: wholeNumber(1, MISSIONS.length) });

/** The chart of the voyage. */
export const handler = methods<VoyageScreen>({
  async GET(ctx) {
    const { state } = ctx;
    const { mission: chosen } = readQuery(MissionQuery, ctx.url);
    const missions = await readVoyage(state);
    state.fillsScreen = true;
    return respond(ctx, {
      json: { missions },
      html: () =>
        page(ctx, state.t("voyage.title"), {
          missions,
          chosen,
          problem: readFormError(ctx)?.problem,
        }),
    });
  },
});
