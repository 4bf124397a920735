import { renderToString } from "preact-render-to-string";
import { DRAWN_HEADER, type Update } from "../../browser/update.ts";
import { GamePage, GameRegion } from "../../components/game/game_page.tsx";
import { statusOf, titleOf } from "../../components/game/narration.ts";
import {
  awaitsFriend,
  gameUrl,
  parseDrawn,
  type Screen,
} from "../../components/game/screen.ts";
import { fullTitle } from "../../components/words.ts";
import { viewWithHint } from "../../server/games/hints.ts";
import type { SeatedGame } from "../../server/games/replay.ts";
import { ownGame } from "../../server/games/saved_games.ts";
import type { Opened } from "../../server/games/start.ts";
import { isFinished, type View, viewOf } from "../../server/games/view.ts";
import {
  type Context,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { renewSession } from "../../server/http/session.ts";
import { Refusal } from "../../server/refusal.ts";
import { returnUrl, screenFor } from "./game_screen.ts";

const REFRESH_SECONDS = "5";

/** What a move leads to. `view` is given if it holds more than the game's. */
type Outcome = SeatedGame | Opened | { view: View; created?: boolean };

/** A view as JSON, as an update for the island, or as a page. */
export async function showGame(
  ctx: Context,
  view: View,
  { problem, status }: { problem?: Refusal; status?: number } = {},
): Promise<Response> {
  if (wantsJson(ctx.req)) return Response.json(view, { status });
  const screen = await screenFor(ctx, view, problem);
  const mark = ctx.req.headers.get(DRAWN_HEADER);
  if (mark !== null) return Response.json(updateOf(screen, mark), { status });

  ctx.state.title = titleOf(screen);
  const headers = new Headers();
  if (screen.refresh && awaitsFriend(view)) {
    headers.set("refresh", `${REFRESH_SECONDS}; url=${gameUrl(screen)}`);
  }
  return ctx.render(<GamePage screen={screen} />, { status, headers });
}

/** Makes a move. One that is refused shows the game as it stands, and why. */
export async function play(
  ctx: Context,
  move: () => Promise<Outcome>,
  standing: () => Promise<View> = () => routeView(ctx),
): Promise<Response> {
  let outcome: Outcome;
  try {
    outcome = await move();
  } catch (error) {
    if (!isAboutTheMove(error) || wantsJson(ctx.req)) throw error;
    const { status } = error;
    return showGame(ctx, await standing(), { problem: error, status });
  }
  return afterMove(ctx, outcome);
}

/** Answers a move. A browser without the island is sent on to the game. */
export function afterMove(
  ctx: Context,
  outcome: Outcome,
): Response | Promise<Response> {
  const view = "view" in outcome
    ? outcome.view
    : viewOf("game" in outcome ? outcome.game : outcome);
  const created = "created" in outcome && outcome.created;
  if (created) renewSession(ctx.state);
  return wantsJson(ctx.req) || ctx.req.headers.has(DRAWN_HEADER)
    ? showGame(ctx, view, { status: created ? 201 : 200 })
    : seeOther(returnUrl(ctx, view));
}

/** The view of the game that the route's `id` names. */
export async function routeView({ state, params }: Context): Promise<View> {
  return viewWithHint(state, await ownGame(state, params.id));
}

function isAboutTheMove(error: unknown): error is Refusal {
  return error instanceof Refusal && [409, 422].includes(error.status);
}

function updateOf(screen: Screen, mark: string): Update {
  const drawn = parseDrawn(mark, screen.view);
  return {
    html: renderToString(
      <GameRegion screen={{ ...screen, drawn, isUpdate: true }} />,
    ),
    message: statusOf(screen),
    title: fullTitle(titleOf(screen)),
    over: isFinished(screen.view),
  };
}
