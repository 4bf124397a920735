import { formErrorFor } from "@/handlers/gather_screen.ts";
import type { MessageKey } from "@/messages/types.ts";
import { wantsJson } from "@/server/http/accept.ts";
import {
  type Answer,
  type Handlers,
  methods,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import { withFormError } from "@/server/http/form_error.ts";
import { Refusal } from "@/server/refusal.ts";

/**
 * What a route answers: JSON for a program, and for a browser a redirect or a
 * page.
 */
type Replies<Data> =
  & { json: object | (() => object | Promise<object>); status?: number }
  & ({ redirect: string } | { html(): Answer<Data> | Promise<Answer<Data>> });

/**
 * Answers in the form that the client asked for. Only that form's function is
 * called.
 */
export async function respond<Data = never>(
  { req }: RouteContext,
  replies: Replies<Data>,
): Promise<Answer<Data>> {
  const { json, status } = replies;
  if (wantsJson(req)) {
    return Response.json(typeof json === "function" ? await json() : json, {
      status,
    });
  }
  return "redirect" in replies ? seeOther(replies.redirect) : replies.html();
}

/** Hands data to the route's page component, and sets the page's title. */
export function page<Data>(
  ctx: RouteContext,
  title: string,
  data: Data,
): Answer<Data> {
  ctx.state.title = title;
  return { data };
}

/**
 * Does a form's work. If one of this site's forms is refused, it redirects to
 * `path`, which shows the reason.
 */
export async function orBackTo(
  ctx: RouteContext,
  path: string,
  work: () => Promise<Answer<never>>,
): Promise<Answer<never>> {
  try {
    return await work();
  } catch (error) {
    const isAboutTheForm = error instanceof Refusal && error.isAboutTheMove;
    if (!isAboutTheForm || !ctx.state.isFromPage) throw error;
    return seeOther(withFormError(ctx, path, formErrorFor(ctx, error)));
  }
}

/**
 * The handlers of a page that is only text, with the keys of its title and
 * description.
 */
export function staticPage(
  title: MessageKey,
  description: MessageKey,
): Handlers<null> {
  return methods({
    GET(ctx) {
      ctx.state.description = ctx.state.t.fill(description, {});
      return page(ctx, ctx.state.t.fill(title, {}), null);
    },
  });
}
