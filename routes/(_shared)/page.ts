import {
  type Answer,
  type Context,
  wantsJson,
} from "../../server/http/context.ts";

/** A page with its title. */
export function page<Data>(
  ctx: Context,
  title: string,
  data: Data,
): Answer<Data> {
  ctx.state.title = title;
  return { data };
}

/** The same, or its data as JSON for a client that asks for that. */
export function pageOrJson<Data>(
  ctx: Context,
  title: string,
  data: Data,
): Answer<Data> {
  return wantsJson(ctx.req) ? Response.json(data) : page(ctx, title, data);
}
