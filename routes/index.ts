import { RULES_IDS } from "../engine/rules.ts";
import { viewWithHint } from "../server/games/hints.ts";
import { currentGame } from "../server/games/start.ts";
import { emptyView } from "../server/games/view.ts";
import { methods } from "../server/http/context.ts";
import { Fields } from "../server/http/fields.ts";
import { Refusal } from "../server/refusal.ts";
import { showGame } from "./(_shared)/game_answer.tsx";

/** The current solo game, or an empty board. It writes nothing. */
export const handler = methods({
  async GET(ctx) {
    const rules = new Fields(ctx.url.searchParams).choice("rules", RULES_IDS);
    const game = await currentGame(ctx.state, rules);
    return game && !(game instanceof Refusal)
      ? showGame(ctx, await viewWithHint(ctx.state, game))
      : showGame(ctx, emptyView(rules ?? "classic"), { problem: game });
  },
});
