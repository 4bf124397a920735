import * as v from "valibot";
import { ShipDrawings } from "../../../components/board/ship_drawings.tsx";
import { LivePage } from "../../../components/live_page.tsx";
import { WatchFragment } from "../../../features/watch/pages/watch_page.tsx";
import {
  lastStep,
  watchPageState,
  type WatchScreen,
} from "../../../features/watch/watch_screen.ts";
import {
  watch,
  watchedJson,
  watchStamp,
} from "../../../features/watch/watching.ts";
import { showLive } from "../../../handlers/show_live.tsx";
import { editionOf, methods, wantsJson } from "../../../server/http/context.ts";
import { readQuery, wholeNumber } from "../../../server/http/fields.ts";

const RELOAD_SECONDS = { live: 5, replay: 1 };
const StepQuery = v.object({ shot: wholeNumber(0, 999) });

/**
 * A shared game: live while it goes on, and then a replay, open at `?shot=`.
 */
export const handler = methods({
  async GET(ctx) {
    const { state, state: { t, services }, url } = ctx;
    const watched = await watch(services, ctx.params.token);
    if (wantsJson(ctx.req)) return Response.json(watchedJson(watched));
    const { token, game, view, sealed } = watched;
    const screen: WatchScreen = {
      path: `/watch/${token}`,
      view,
      sealed,
      step: Math.min(
        lastStep(view),
        readQuery(StepQuery, url).shot ?? Infinity,
      ),
      isPlaying: url.searchParams.has("play"),
      stamp: watchStamp(game),
    };
    const pageState = watchPageState(
      t,
      screen,
      editionOf(ctx.state),
      services.now(),
    );
    state.title = t("title.status", {
      headline: pageState.status.headline ?? "",
      detail: pageState.status.detail,
    });
    state.picture = `${screen.path}/picture.png?at=${screen.stamp}`;
    state.frame = "board";
    const reload = pageState.lookAt
      ? { seconds: RELOAD_SECONDS.replay, url: pageState.lookAt }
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
  },
});
