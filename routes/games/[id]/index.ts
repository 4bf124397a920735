import { FROM_HIDDEN_PAGE, UPDATE_HEADER } from "../../../browser/update.ts";
import { challengeMadeFrom } from "../../../features/challenges/owning.ts";
import { keepWaiting } from "../../../features/queue/pairing.ts";
import { ShotForm } from "../../../handlers/game_forms.ts";
import { afterMove, playCommand } from "../../../handlers/play.ts";
import { showGame } from "../../../handlers/show_game.tsx";
import { withEngineCells } from "../../../handlers/typed_cells.ts";
import { invitationTo } from "../../../server/games/invitations.ts";
import { noSuchGame, type SeatedGame } from "../../../server/games/load.ts";
import { arriveAt, findOwnGame } from "../../../server/games/own_game.ts";
import { viewOf } from "../../../server/games/view.ts";
import {
  type Context,
  methods,
  seeOther,
  wantsJson,
  wantsPage,
} from "../../../server/http/context.ts";
import { readFields } from "../../../server/http/fields.ts";
import { Refusal } from "../../../server/refusal.ts";

/** A game, and one shot in it. While a seat is free, its address invites. */
export const handler = methods({
  async GET(ctx) {
    const { state, params: { id } } = ctx;
    const game = await findOwnGame(state, id);
    if (game) return showOwnGame(ctx, game);
    if (wantsJson(ctx.req)) throw noSuchGame(state);
    const invite = await invitationTo(state, id);
    const next = invite ?? await challengeMadeFrom(state, id);
    if (!next) throw new Refusal({ reason: "not_found.elsewhere" });
    return seeOther(next);
  },
  POST: (ctx) =>
    playCommand(ctx, () => readFields(ShotForm, withEngineCells(ctx.state))),
});

/**
 * Looking at a game that waits for anybody may pair its player into another.
 */
async function showOwnGame(ctx: Context, game: SeatedGame): Promise<Response> {
  const { rematch } = game.state;
  const next = rematch && wantsPage(ctx.req) &&
    await findOwnGame(ctx.state, rematch);
  // A rematch whose clock waits for this player is where they need to be.
  if (
    next && next.state.phase.is !== "over" &&
    next.state.wait?.heldFor === next.side
  ) return seeOther(`/games/${rematch}`);
  const isSeen = ctx.req.headers.get(UPDATE_HEADER) !== FROM_HIDDEN_PAGE;
  const current = await keepWaiting(
    ctx.state,
    isSeen ? await arriveAt(ctx.state, game) : game,
  );
  return current.id === game.id
    ? showGame(ctx, viewOf(ctx.state, current))
    : afterMove(ctx, { ...current, created: false });
}
