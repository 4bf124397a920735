// A form that is refused leads back to its page by a 303, so that Back and
// reload never post again. The words travel in the address, sealed with the
// session's secret, so that no link can put words on somebody else's page.

import type { RouteContext } from "@/server/http/context.ts";
import { derivedId } from "@/server/ids.ts";

/** What a refused form has to say, and the text that was typed into it. */
export interface FormError {
  problem: string;
  typed: string;
}

/** A path of this site with a notice added. */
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

/** The notice in this request's address, if this session put it there. */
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
