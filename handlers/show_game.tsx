import { isIdle } from "@/browser/update.ts";
import { GameFragment, GamePage } from "@/components/game/game_page.tsx";
import { awaitsOther, gameUrl } from "@/components/game/game_screen.ts";
import { pageStateOf } from "@/components/game/page_state.ts";
import { titleOf } from "@/components/game/status_text.ts";
import { facesPerson } from "@/engine/match/standing.ts";
import { gatherScreen } from "@/handlers/gather_screen.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { withComputedFacts } from "@/server/games/computed_facts.ts";
import { publicJson } from "@/server/games/public_json.ts";
import type { GameView } from "@/server/games/view.ts";
import { markSeen } from "@/server/games/waiting.ts";
import { wantsJson } from "@/server/http/accept.ts";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import type { FormError } from "@/server/http/form_error.ts";
import { adoptLabels } from "@/server/identity/language.ts";

const REFRESH_SECONDS = 5;

/** Answers with a game: as JSON, as an update for the islands, or as a page. */
export async function showGame(
  ctx: RouteContext,
  plainView: GameView,
  { formError, status }: { formError?: FormError; status?: number } = {},
): Promise<Response> {
  adoptLabels(ctx.state, plainView.terms);
  const { state, state: { t } } = ctx;
  const view = await withComputedFacts(state, plainView);
  if (wantsJson(ctx.req)) return Response.json(publicJson(view), { status });
  const [screen] = await Promise.all([
    gatherScreen(ctx, view, formError),
    view.phase.is === "over" && facesPerson(view) && markSeen(state, view.id!),
  ]);
  const pageState = pageStateOf(t, screen, releaseOf(state));
  state.title = titleOf(t, screen, pageState.status) ?? state.title;
  state.fillsScreen = true;
  const headers = new Headers();
  if (
    screen.refresh && awaitsOther(view) && !isIdle(view.changedAt, screen.now)
  ) {
    headers.set("refresh", `${REFRESH_SECONDS}; url=${gameUrl(screen)}`);
  }
  const page = <GamePage screen={screen} pageState={pageState} />;
  return showLive(ctx, {
    pageState,
    page,
    fragment: <GameFragment screen={screen} />,
  }, { status, headers });
}
