import { dayFriends } from "@/features/online/mod.ts";
import { dailyView, NumberQuery, playDaily } from "@/features/today/daily.ts";
import { isBarredOn } from "@/features/today/daily_store.ts";
import { ShotForm } from "@/handlers/game_forms.ts";
import { formErrorFor } from "@/handlers/gather_screen.ts";
import { play } from "@/handlers/play.ts";
import { showGame } from "@/handlers/show_game.tsx";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { methods } from "@/server/http/context.ts";
import { readFields, readQuery } from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { Refusal } from "@/server/refusal.ts";
import { localDate } from "@/server/services.ts";

/** GET shows today's board, or a past one with `?number=`. POST plays it. */
export const handler = methods({
  async GET(ctx) {
    const { state } = ctx;
    const { number } = readQuery(NumberQuery, ctx.url);
    state.title = state.t("daily.title");
    state.description = state.t("daily.description");
    keepFresh(ctx);
    // The ending of today's hunt asks for the friends next.
    const [view] = await Promise.all([
      dailyView(state, number),
      dayFriends(state),
    ]);
    const isPlayed = !view.id && !number &&
      await isBarredOn(state.services.store, state.player, localDate(state));
    return showGame(
      ctx,
      view,
      isPlayed
        ? {
          formError: formErrorFor(
            ctx,
            new Refusal({ reason: "already_played" }),
          ),
        }
        : {},
    );
  },
  POST(ctx) {
    const { state, state: { form } } = ctx;
    const { number } = readQuery(NumberQuery, ctx.url);
    return play(
      ctx,
      () =>
        playDaily(
          state,
          "target" in form || "fire" in form
            ? [readFields(ShotForm, withEngineCells(state))]
            : [],
          number,
          ctx.url.searchParams.get("shown") ?? undefined,
        ),
      () => dailyView(state, number),
    );
  },
});
