import {
  type Answer,
  type Context,
  wantsJson,
} from "../../server/http/context.ts";

/** A page with its title; or `json`, if there is any and the client asks for it. */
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
