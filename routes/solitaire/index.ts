import * as v from "valibot";
import { SOLITAIRE_LEVELS } from "@/engine/solitaire/levels.ts";
import { makeJob } from "@/features/solitaire/jobs.ts";
import {
  solitaireJson,
  usualLevel,
  viewSolitaire,
} from "@/features/solitaire/solving.ts";
import { respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";
import { choice, readQuery } from "@/server/http/fields.ts";

const LevelQuery = v.object({ level: choice(SOLITAIRE_LEVELS) });

/** A new puzzle, by default at the level of the player's latest. */
export const handler = methods({
  async GET(ctx) {
    const { state } = ctx;
    const { level = await usualLevel(state) } = readQuery(LevelQuery, ctx.url);
    const id = await state.services.workers.run(state, makeJob, level);
    return respond(ctx, {
      json: async () => solitaireJson(await viewSolitaire(state, id)),
      redirect: `/solitaire/${id}`,
    });
  },
});
