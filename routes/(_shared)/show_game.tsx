import { GameFragment, GamePage } from "../../components/game/game_page.tsx";
import { titleOf } from "../../components/game/narration.ts";
import { awaitsOther, gameUrl } from "../../components/game/screen.ts";
import { shownOf } from "../../components/game/shown.ts";
import { facesPerson } from "../../engine/match/standing.ts";
import { withOdds } from "../../server/games/hints.ts";
import { publicJson } from "../../server/games/public_json.ts";
import type { GameView } from "../../server/games/view.ts";
import { markSeen } from "../../server/history/waiting.ts";
import {
  type Context,
  editionOf,
  wantsJson,
} from "../../server/http/context.ts";
import type { Notice } from "../../server/http/notice.ts";
import { screenFor } from "./game_screen.ts";
import { showLive } from "./show_live.tsx";

const REFRESH_SECONDS = 5;

/** A view as JSON, as an update for the islands, or as a page. */
export async function showGame(
  ctx: Context,
  plainView: GameView,
  { notice, status }: { notice?: Notice; status?: number } = {},
): Promise<Response> {
  const { state, state: { t } } = ctx;
  const view = await withOdds(state, plainView);
  if (wantsJson(ctx.req)) return Response.json(publicJson(view), { status });
  if (view.phase.is === "over" && facesPerson(view)) {
    await markSeen(state, view.id!);
  }
  const screen = await screenFor(ctx, view, notice);
  const shown = shownOf(t, screen, editionOf(state));
  state.title = titleOf(t, screen, shown.status);
  state.isGame = true;
  const headers = new Headers();
  if (screen.refresh && awaitsOther(view)) {
    headers.set("refresh", `${REFRESH_SECONDS}; url=${gameUrl(screen)}`);
  }
  const page = <GamePage screen={screen} shown={shown} />;
  return showLive(ctx, {
    shown,
    page,
    fragment: <GameFragment screen={screen} />,
  }, { status, headers });
}
