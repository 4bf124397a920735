import { invitationTo } from "../../../server/games/invitations.ts";
import { findOwnGame, noSuchGame } from "../../../server/games/load.ts";
import { viewOf } from "../../../server/games/view.ts";
import { methods, seeOther, wantsJson } from "../../../server/http/context.ts";
import { readFields } from "../../../server/http/fields.ts";
import { ShotForm } from "../../(_shared)/forms.ts";
import { playCommand } from "../../(_shared)/play.ts";
import { showGame } from "../../(_shared)/show_game.tsx";
import { Refusal } from "../../../server/refusal.ts";

/** A game, and one shot in it. While a seat is free, its address invites. */
export const handler = methods({
  async GET(ctx) {
    const { state, params: { id } } = ctx;
    const game = await findOwnGame(state, id);
    if (game) return showGame(ctx, viewOf(game));
    if (wantsJson(ctx.req)) throw noSuchGame(state);
    const invite = await invitationTo(state, id);
    if (!invite) throw new Refusal({ reason: "not_found.elsewhere" });
    return seeOther(invite);
  },
  POST: (ctx) => playCommand(ctx, () => readFields(ShotForm, ctx.state.form)),
});
