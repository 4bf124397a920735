import { GameFragment, GamePage } from "../components/game/game_page.tsx";
import { awaitsOther, gameUrl } from "../components/game/game_screen.ts";
import { titleOf } from "../components/game/narration.ts";
import { pageStateOf } from "../components/game/page_state.ts";
import { facesPerson } from "../engine/match/standing.ts";
import { publicJson } from "../server/games/public_json.ts";
import { withSlowFacts } from "../server/games/slow_facts.ts";
import type { GameView } from "../server/games/view.ts";
import { markSeen } from "../server/games/waiting.ts";
import { type Context, editionOf, wantsJson } from "../server/http/context.ts";
import type { Notice } from "../server/http/notice.ts";
import { gatherScreen } from "./gather_screen.ts";
import { showLive } from "./show_live.tsx";

const REFRESH_SECONDS = 5;

/** A view as JSON, as an update for the islands, or as a page. */
export async function showGame(
  ctx: Context,
  plainView: GameView,
  { notice, status }: { notice?: Notice; status?: number } = {},
): Promise<Response> {
  const { state, state: { t } } = ctx;
  const view = await withSlowFacts(state, plainView);
  if (wantsJson(ctx.req)) return Response.json(publicJson(view), { status });
  if (view.phase.is === "over" && facesPerson(view)) {
    await markSeen(state, view.id!);
  }
  const screen = await gatherScreen(ctx, view, notice);
  const pageState = pageStateOf(t, screen, editionOf(state));
  state.title = titleOf(t, screen, pageState.status) ?? state.title;
  state.frame = "game";
  const headers = new Headers();
  if (screen.refresh && awaitsOther(view)) {
    headers.set("refresh", `${REFRESH_SECONDS}; url=${gameUrl(screen)}`);
  }
  const page = <GamePage screen={screen} pageState={pageState} />;
  return showLive(ctx, {
    pageState,
    page,
    fragment: <GameFragment screen={screen} />,
  }, { status, headers });
}
