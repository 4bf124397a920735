import { RULES } from "@/engine/rules.ts";
import { formErrorFor } from "@/handlers/gather_screen.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { showGame } from "@/handlers/show_game.tsx";
import { currentGame } from "@/server/games/start.ts";
import { emptyView, viewOf } from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";
import { collectFields } from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { Refusal } from "@/server/refusal.ts";

/** The current solo game, or an empty board. It writes nothing. */
export const handler = methods({
  async GET(ctx) {
    const rules = readRules(ctx.state, collectFields(ctx.url.searchParams));
    keepFresh(ctx, { isDated: false });
    const { services: { store, features }, player, isNew } = ctx.state;
    if (!isNew) {
      store.prefetch(
        ...features.flatMap((it) => it.frontPageKeys?.(player) ?? []),
      );
    }
    const game = await currentGame(ctx.state, rules);
    return game && !(game instanceof Refusal)
      ? showGame(ctx, viewOf(ctx.state, game))
      : showGame(ctx, emptyView(rules ?? RULES.classic), {
        formError: game && formErrorFor(ctx, game),
      });
  },
});
