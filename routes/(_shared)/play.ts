import { UPDATE_HEADER } from "../../browser/update.ts";
import type { Command } from "../../engine/match/commands.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { ownGame } from "../../server/games/load.ts";
import { type GameView, viewOf } from "../../server/games/view.ts";
import {
  type Context,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";
import { Refusal } from "../../server/refusal.ts";
import { returnUrl } from "./game_screen.ts";
import { showGame } from "./show_game.tsx";

/** Makes a move. One that is refused shows the game as it stands, and why. */
export async function play(
  ctx: Context,
  move: () => Promise<Outcome>,
  standing: () => Promise<GameView> = () => routeView(ctx),
): Promise<Response> {
  let outcome: Outcome;
  try {
    outcome = await move();
  } catch (error) {
    const showsGame = error instanceof Refusal && error.isAboutTheMove;
    if (!showsGame || wantsJson(ctx.req)) throw error;
    return showGame(ctx, await standing(), {
      problem: error,
      status: error.status,
    });
  }
  return afterMove(ctx, outcome);
}

/** Plays one command in the game that the route's `id` names. */
export function playCommand(
  ctx: Context,
  command: () => Command,
): Promise<Response> {
  return play(ctx, () => act(ctx.state, ctx.params.id, [command()]));
}

/** Answers a move. A browser without the islands is sent on to the game. */
export function afterMove(
  ctx: Context,
  outcome: Outcome,
): Response | Promise<Response> {
  const view = viewOf(outcome);
  if (outcome.created) renewSession(ctx.state);
  return wantsJson(ctx.req) || ctx.req.headers.has(UPDATE_HEADER)
    ? showGame(ctx, view, { status: outcome.created ? 201 : 200 })
    : seeOther(returnUrl(ctx, view));
}

/** The view of the game that the route's `id` names. */
export async function routeView({ state, params }: Context): Promise<GameView> {
  return viewOf(await ownGame(state, params.id));
}
