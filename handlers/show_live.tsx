import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import {
  MUTED_COOKIE,
  PAGE_KEY_PREFIX,
  type PageState,
  PARTS_HEADER,
  type Update,
  UPDATE_HEADER,
} from "../browser/update.ts";
import { fullTitle } from "../components/names.ts";
import { PageKey } from "../components/ui/form.tsx";
import { WordsContext } from "../components/ui/words.ts";
import type { Context } from "../server/http/context.ts";
import { changesTo } from "../server/http/parts.ts";

/**
 * Answers with a live page, or for its islands with the parts of it that have
 * changed.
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
  pageState.isSoundOff = !!cookies[MUTED_COOKIE];
  if (!ctx.req.headers.has(UPDATE_HEADER)) return ctx.render(page, init);
  const html = renderToString(
    <WordsContext.Provider value={t}>
      <PageKey.Provider value={PAGE_KEY_PREFIX}>{fragment}</PageKey.Provider>
    </WordsContext.Provider>,
  );
  const changes = changesTo(html, ctx.req.headers.get(PARTS_HEADER));
  const update: Update = {
    ...pageState,
    ...changes,
    title: fullTitle(t, title),
  };
  return Response.json(update, { status: init.status });
}
