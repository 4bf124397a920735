import {
  hasErasedToday,
  playDaily,
  todaysView,
} from "../server/games/daily.ts";
import { methods } from "../server/http/context.ts";
import { readFields } from "../server/http/fields.ts";
import { ShotForm } from "./(_shared)/forms.ts";
import { play } from "./(_shared)/play.ts";
import { showGame } from "./(_shared)/show_game.tsx";
import { Refusal } from "../server/refusal.ts";
import { noticeFor } from "./(_shared)/game_screen.ts";

/** Today's board, and starting or resuming it. */
export const handler = methods({
  async GET(ctx) {
    ctx.state.description = ctx.state.t("daily.description");
    const view = await todaysView(ctx.state);
    const isPlayed = !view.id && await hasErasedToday(ctx.state);
    const refusal = isPlayed && new Refusal({ reason: "already_played" });
    return showGame(
      ctx,
      view,
      refusal ? { notice: noticeFor(ctx, refusal) } : {},
    );
  },
  POST(ctx) {
    const { state, state: { form } } = ctx;
    return play(
      ctx,
      () =>
        playDaily(state, "target" in form ? [readFields(ShotForm, form)] : []),
      () => todaysView(state),
    );
  },
});
