import { ProofPage } from "@/features/sharing/proof.tsx";
import { routeView } from "@/handlers/play.ts";
import { page } from "@/handlers/respond.ts";
import type { GameView } from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";

export const handler = methods<GameView>({
  GET: async (ctx) =>
    page(ctx, ctx.state.t("proof.title"), await routeView(ctx)),
});

export default ProofPage;
