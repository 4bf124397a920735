import { renderToString } from "preact-render-to-string";
import type { Shown, Update } from "../../browser/update.ts";
import { GameFragment, GamePage } from "../../components/game/game_page.tsx";
import { statusOf, titleOf } from "../../components/game/narration.ts";
import {
  awaitsFriend,
  canFriendAct,
  gameUrl,
  type Screen,
} from "../../components/game/screen.ts";
import { fullTitle } from "../../components/names.ts";
import { WordsContext } from "../../components/ui/words.ts";
import { withHint } from "../../server/games/hints.ts";
import { publicJson } from "../../server/games/public_json.ts";
import { type GameView, opponentStamp } from "../../server/games/view.ts";
import {
  type Context,
  type State,
  wantsJson,
} from "../../server/http/context.ts";
import type { Notice } from "../../server/http/notice.ts";
import { screenFor } from "./game_screen.ts";

const REFRESH_SECONDS = 5;

/** A view as JSON, as an update for the islands, or as a page. */
export async function showGame(
  ctx: Context,
  plainView: GameView,
  { notice, status }: { notice?: Notice; status?: number } = {},
): Promise<Response> {
  const { state, state: { t } } = ctx;
  const view = await withHint(state, plainView);
  if (wantsJson(ctx.req)) return Response.json(publicJson(view), { status });
  const screen = await screenFor(ctx, view, notice);
  const shown = shownOf(state, screen);
  state.title = titleOf(t, screen);
  if (screen.isUpdate) {
    const html = renderToString(
      <WordsContext.Provider value={t}>
        <GameFragment screen={screen} />
      </WordsContext.Provider>,
    );
    const update: Update = { ...shown, html, title: fullTitle(t, state.title) };
    return Response.json(update, { status });
  }
  const headers = new Headers();
  if (screen.refresh && awaitsFriend(view)) {
    headers.set("refresh", `${REFRESH_SECONDS}; url=${gameUrl(screen)}`);
  }
  return ctx.render(<GamePage screen={screen} shown={shown} />, {
    status,
    headers,
  });
}

function shownOf({ t, services }: State, screen: Screen): Shown {
  const { view } = screen;
  return {
    release: services.release,
    url: view.id ? gameUrl(screen) : undefined,
    message: statusOf(t, screen),
    isRefusal: screen.problem !== undefined,
    isOver: view.phase.is === "over",
    live: canFriendAct(view)
      ? { url: `/games/${view.id}/events`, stamp: opponentStamp(view) }
      : undefined,
  };
}
