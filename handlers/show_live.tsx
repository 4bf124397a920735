import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import {
  MUTED_COOKIE,
  type PageState,
  type Update,
  UPDATE_HEADER,
} from "../browser/update.ts";
import { fullTitle } from "../components/names.ts";
import { WordsContext } from "../components/ui/words.ts";
import type { Context } from "../server/http/context.ts";

/**
 * Answers with a live page, or for its islands with the fragment of it that
 * changes.
 */
export function showLive(
  ctx: Context,
  { pageState, fragment, page }: {
    pageState: PageState;
    fragment: VNode;
    page: VNode;
  },
  init: ResponseInit = {},
): Response | Promise<Response> {
  const { t, title, cookies } = ctx.state;
  pageState.isMuted = !!cookies[MUTED_COOKIE];
  if (!ctx.req.headers.has(UPDATE_HEADER)) return ctx.render(page, init);
  const html = renderToString(
    <WordsContext.Provider value={t}>{fragment}</WordsContext.Provider>,
  );
  const update: Update = { ...pageState, html, title: fullTitle(t, title) };
  return Response.json(update, { status: init.status });
}
