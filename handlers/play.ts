import type { Command } from "@/engine/match/commands.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { aimingQuery } from "@/handlers/aiming.ts";
import { SideField } from "@/handlers/game_forms.ts";
import { formErrorFor, returnUrl } from "@/handlers/gather_screen.ts";
import { showGame } from "@/handlers/show_game.tsx";
import { act, type Outcome } from "@/server/games/act.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { negotiate, wantsJson, wantsUpdate } from "@/server/http/accept.ts";
import {
  type Handler,
  type Handlers,
  methods,
  type RouteContext,
  seeOther,
  wrongMethod,
} from "@/server/http/context.ts";
import { type Fields, readFields } from "@/server/http/fields.ts";
import { withFormError } from "@/server/http/form_error.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { adoptLabels } from "@/server/identity/language.ts";
import { randomId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";

/**
 * The handlers for a POST action on a game. A browser's GET goes to the game.
 */
export function gameAction(POST: Handler<never>): Handlers {
  const GET = ({ req, params }: RouteContext): Response => {
    const isBrowser = negotiate(req, "accept").mediaType() === "text/html";
    if (!isBrowser) throw wrongMethod("POST");
    return seeOther(`/games/${params.id}`);
  };
  return methods({ GET, POST });
}

/**
 * Makes a move and answers with the game. A refusal is shown beside the board.
 */
export async function play(
  ctx: RouteContext,
  move: () => Promise<Outcome>,
  loadView: () => Promise<GameView> = () => routeView(ctx),
): Promise<Response> {
  const aiming = aimingQuery(ctx.state);
  if (aiming) return seeOther(returnUrl(ctx, await loadView(), aiming));
  let outcome: Outcome;
  try {
    outcome = await move();
  } catch (error) {
    const showsGame = error instanceof Refusal && error.isAboutTheMove;
    if (!showsGame || wantsJson(ctx.req)) throw error;
    return afterRefusal(ctx, await loadView(), error);
  }
  return afterMove(ctx, outcome);
}

/** Plays one command in the game that the route's `id` names. */
export function playCommand(
  ctx: RouteContext,
  command: () => Command,
): Promise<Response> {
  return play(
    ctx,
    () =>
      act(ctx.state, ctx.params.id, [{
        ...command(),
        as: readFields(SideField, ctx.state.form),
      }]),
  );
}

/**
 * Answers a move: with the game for JSON and script, and otherwise a redirect.
 */
export function afterMove(
  ctx: RouteContext,
  outcome: Outcome,
): Response | Promise<Response> {
  const view = viewOf(ctx.state, outcome);
  if (outcome.created) renewSession(ctx.state);
  // Changing a cookie evicts the previous page, which shows a fleet, from
  // Chromium's back/forward cache.
  if (
    view.policy.oneDevice && ctx.state.isFromPage &&
    ctx.state.form.action === "ready"
  ) {
    ctx.state.newCookies["battleship-handover"] = randomId();
  }
  return wantsJson(ctx.req) || wantsUpdate(ctx.req)
    ? showGame(ctx, view, { status: outcome.created ? 201 : 200 })
    : seeOther(returnUrl(ctx, view));
}

/**
 * Shows a refusal beside its game. A plain form post gets there by a redirect.
 */
export function afterRefusal(
  ctx: RouteContext,
  view: GameView,
  refusal: Refusal,
): Response | Promise<Response> {
  adoptLabels(ctx.state, view.terms);
  const formError = formErrorFor(ctx, refusal);
  // The game began while the player was confirming "cancel", so ask again, this
  // time about resigning.
  const isAskedAgain = refusal.code === "game_changed" &&
    view.phase.is === "playing";
  const path = isAskedAgain
    ? ctx.url.pathname + ctx.url.search
    : returnUrl(ctx, view, weaponToKeep(ctx.state.form, refusal));
  return ctx.state.isFromPage && !wantsUpdate(ctx.req)
    ? seeOther(withFormError(ctx, path, formError))
    : showGame(ctx, view, { formError, status: refusal.status });
}

/** A weapon stays chosen if only its square was refused. */
function weaponToKeep(form: Fields, { code }: Refusal): Record<string, string> {
  const weapon = WEAPONS.find((it) => it === form.weapon);
  return weapon && ["invalid_cell", "already_fired"].includes(code)
    ? { weapon }
    : {};
}

/** The view of the game that the route's `id` names. */
export async function routeView(
  { state, params }: RouteContext,
): Promise<GameView> {
  const view = viewOf(state, await ownGame(state, params.id));
  adoptLabels(state, view.terms);
  return view;
}
