// A refused form redirects back to its page, so that Back and reload never post
// again. The error message travels in the address. It is signed with the
// session's secret, so that a link cannot put text on somebody else's page.

import type { RouteContext } from "@/server/http/context.ts";
import { derivedId } from "@/server/ids.ts";

/** The error message of a refused form, and the text that was typed into it. */
export interface FormError {
  problem: string;
  typed: string;
}

/** Adds a signed form error to a path. */
export function withFormError(
  ctx: RouteContext,
  path: string,
  formError: FormError,
): string {
  const url = new URL(path, ctx.url);
  url.searchParams.set("problem", formError.problem);
  if (formError.typed) url.searchParams.set("typed", formError.typed);
  url.searchParams.set("seal", seal(ctx, formError));
  return url.pathname + url.search;
}

/** The form error in this request's address, if its signature is right. */
export function readFormError(ctx: RouteContext): FormError | undefined {
  const query = ctx.url.searchParams;
  const problem = query.get("problem");
  if (problem === null) return undefined;
  const formError = { problem, typed: query.get("typed") ?? "" };
  return query.get("seal") === seal(ctx, formError) ? formError : undefined;
}

function seal({ state }: RouteContext, { problem, typed }: FormError): string {
  return derivedId(state.secret, problem, typed).slice(0, 12);
}
