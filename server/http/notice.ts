// A form that is refused leads back to its page by a 303, so that Back and
// reload never post again. The words travel in the address, sealed with the
// session's secret, so that no link can put words on somebody else's page.
import { derivedId } from "../ids.ts";
import type { Context } from "./context.ts";

/** What a refused form has to say, and the text that was typed into it. */
export interface Notice {
  problem: string;
  typed: string;
}

/** A path of this site with a notice added. */
export function withNotice(ctx: Context, path: string, notice: Notice): string {
  const url = new URL(path, ctx.url);
  url.searchParams.set("problem", notice.problem);
  if (notice.typed) url.searchParams.set("typed", notice.typed);
  url.searchParams.set("seal", seal(ctx, notice));
  return url.pathname + url.search;
}

/** The notice in this request's address, if this session put it there. */
export function readNotice(ctx: Context): Notice | undefined {
  const query = ctx.url.searchParams;
  const problem = query.get("problem");
  if (problem === null) return undefined;
  const notice = { problem, typed: query.get("typed") ?? "" };
  return query.get("seal") === seal(ctx, notice) ? notice : undefined;
}

function seal({ state }: Context, { problem, typed }: Notice): string {
  return derivedId(state.secret, problem, typed).slice(0, 12);
}
