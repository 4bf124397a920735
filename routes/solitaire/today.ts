import {
  dailyId,
  solitaireJson,
  viewSolitaire,
} from "@/features/solitaire/solving.ts";
import { respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";
import { localDate } from "@/server/services.ts";

/** The puzzle of the player's own date. */
export const handler = methods({
  async GET(ctx) {
    const id = await dailyId(ctx.state, localDate(ctx.state));
    return respond(ctx, {
      json: async () => solitaireJson(await viewSolitaire(ctx.state, id)),
      redirect: `/solitaire/${id}`,
    });
  },
});
