import {
  type Answer,
  type Context,
  seeOther,
  wantsJson,
} from "../server/http/context.ts";
import { withNotice } from "../server/http/notice.ts";
import { Refusal } from "../server/refusal.ts";
import { noticeFor } from "./gather_screen.ts";

/**
 * A page with its title; or `json`, if there is any and the client asks for it.
 */
export function page<Data>(
  ctx: Context,
  title: string,
  data: Data,
  json?: object,
): Answer<Data> {
  if (json && wantsJson(ctx.req)) return Response.json(json);
  ctx.state.title = title;
  return { data };
}

/**
 * Does a form's work. If a page's form is refused, it leads back there with the
 * reason.
 */
export async function orBackTo(
  ctx: Context,
  path: string,
  work: () => Promise<Response>,
): Promise<Response> {
  try {
    return await work();
  } catch (error) {
    if (
      !(error instanceof Refusal && error.isAboutTheMove &&
        ctx.state.isFromPage)
    ) throw error;
    return seeOther(withNotice(ctx, path, noticeFor(ctx, error)));
  }
}
