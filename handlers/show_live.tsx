import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import {
  MUTED_COOKIE,
  PAGE_KEY_PREFIX,
  type PageState,
  PARTS_HEADER,
  type Update,
} from "@/browser/update.ts";
import { fullTitle } from "@/components/names.ts";
import { PageKey, TranslatorContext } from "@/components/ui/mod.ts";
import { wantsUpdate } from "@/server/http/accept.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { changesTo } from "@/server/http/parts.ts";

/**
 * Answers with a live page, or for its islands with the parts of it that have
 * changed.
 */
export async function showLive(
  ctx: RouteContext,
  { pageState, fragment, page }: {
    pageState: PageState;
    fragment: VNode;
    page: VNode;
  },
  init: ResponseInit = {},
): Promise<Response> {
  const { t, title, cookies } = ctx.state;
  pageState.isSoundOff = !!cookies[MUTED_COOKIE];
  if (!wantsUpdate(ctx.req)) {
    await ctx.state.frame;
    return ctx.render(page, init);
  }
  const html = renderToString(
    <TranslatorContext.Provider value={t}>
      <PageKey.Provider value={PAGE_KEY_PREFIX}>{fragment}</PageKey.Provider>
    </TranslatorContext.Provider>,
  );
  const changes = changesTo(html, ctx.req.headers.get(PARTS_HEADER));
  const update: Update = {
    ...pageState,
    ...changes,
    title: fullTitle(t, title),
  };
  return Response.json(update, { status: init.status });
}
