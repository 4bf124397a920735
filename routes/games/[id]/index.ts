import { FROM_HIDDEN_PAGE, UPDATE_HEADER } from "@/browser/update.ts";
import { ShotForm } from "@/handlers/game_forms.ts";
import { afterMove, playCommand } from "@/handlers/play.ts";
import { showGame } from "@/handlers/show_game.tsx";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { invitationTo } from "@/server/games/invitations.ts";
import { noSuchGame, type SeatedGame } from "@/server/games/load.ts";
import { arriveAt, findOwnGame } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { wantsJson, wantsPage } from "@/server/http/accept.ts";
import { methods, type RouteContext, seeOther } from "@/server/http/context.ts";
import { readFields } from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

/**
 * Shows a game, or fires in it. Somebody else who opens it is sent to its
 * invitation, if a seat is free.
 */
export const handler = methods({
  async GET(ctx) {
    const { state, params: { id } } = ctx;
    const game = await findOwnGame(state, id);
    if (game) return showOwnGame(ctx, game);
    if (wantsJson(ctx.req)) throw noSuchGame(state);
    let next = await invitationTo(state, id);
    for (const it of state.services.features) {
      next ??= await it.gameMovedTo?.(ctx, id);
    }
    if (next) return seeOther(next);
    throw state.wasSignedOut
      ? noSuchGame(state)
      : new Refusal({ reason: "not_found.elsewhere" });
  },
  POST: (ctx) =>
    playCommand(ctx, () => readFields(ShotForm, withEngineCells(ctx.state))),
});

async function showOwnGame(
  ctx: RouteContext,
  game: SeatedGame,
): Promise<Response> {
  const { rematch } = game.state;
  const next = rematch && wantsPage(ctx.req) &&
    await findOwnGame(ctx.state, rematch);
  // If the rematch's clock is waiting for this player, take them to it.
  if (
    next && next.state.phase.is !== "over" &&
    next.state.wait?.heldFor === next.side
  ) return seeOther(`/games/${rematch}`);
  const isSeen = ctx.req.headers.get(UPDATE_HEADER) !== FROM_HIDDEN_PAGE;
  const opened = isSeen ? await arriveAt(ctx.state, game) : game;
  const current = await game.kind.onOpen?.(ctx.state, opened) ?? opened;
  return current.id === game.id
    ? showGame(ctx, viewOf(ctx.state, current))
    : afterMove(ctx, { ...current, created: false });
}
