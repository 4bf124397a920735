import { ProofPage } from "@/features/sharing/mod.ts";
import { dailyView, NumberQuery } from "@/features/today/daily.ts";
import { page } from "@/handlers/respond.ts";
import type { GameView } from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/fields.ts";

/** A daily board's fingerprint is there before its first shot, when its game has no address yet. */
export const handler = methods<GameView>({
  async GET(ctx) {
    const { number } = readQuery(NumberQuery, ctx.url);
    return page(
      ctx,
      ctx.state.t("proof.title"),
      await dailyView(ctx.state, number),
    );
  },
});

export default ProofPage;
