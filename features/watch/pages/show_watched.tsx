import * as v from "valibot";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { LivePage } from "@/components/live_page.tsx";
import { WatchFragment } from "@/features/watch/pages/watch_page.tsx";
import { type Watched, watchVersion } from "@/features/watch/queries.ts";
import {
  lastStep,
  watchPageState,
  type WatchScreen,
} from "@/features/watch/watch_screen.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { readQuery, wholeNumber } from "@/server/http/fields.ts";

const RELOAD_SECONDS = { live: 5, replay: 1 };
const StepQuery = v.object({ shot: wholeNumber(0, 999) });

/**
 * Answers with a shared game's page, or an update of it. A replay opens at
 * `?shot=`.
 */
export function showWatched(
  ctx: RouteContext,
  watched: Watched,
): Response | Promise<Response> {
  const { state, state: { t, services }, url } = ctx;
  const { token, game, view, sealed } = watched;
  const screen: WatchScreen = {
    path: `/watch/${token}`,
    view,
    sealed,
    step: Math.min(lastStep(view), readQuery(StepQuery, url).shot ?? Infinity),
    isPlaying: url.searchParams.has("play"),
    version: watchVersion(game),
  };
  const pageState = watchPageState(
    t,
    screen,
    releaseOf(ctx.state),
    services.now(),
  );
  state.title = t("title.status", {
    headline: pageState.status.headline ?? "",
    detail: pageState.status.detail,
  });
  state.picture = `${screen.path}/picture.png?at=${screen.version}`;
  state.frame = "board";
  const reload = pageState.refreshUrl
    ? { seconds: RELOAD_SECONDS.replay, url: pageState.refreshUrl }
    : screen.isPlaying && !pageState.isOver
    ? { seconds: RELOAD_SECONDS.live, url: `${screen.path}?play` }
    : undefined;
  const fragment = <WatchFragment screen={screen} />;
  const page = (
    <LivePage
      heading={t("watch.heading", { rules: view.terms.rules.id })}
      pageState={pageState}
      reload={reload}
      isWide
    >
      {fragment}
      <ShipDrawings rules={[view.terms.rules]} />
    </LivePage>
  );
  return showLive(ctx, { pageState, fragment, page });
}
