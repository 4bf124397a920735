// What every whole page shows round its content: the features' banners, and the
// number of games that wait. It is read at the same time as the content.

import { waitingIds } from "@/server/games/waiting.ts";
import { wantsPage } from "@/server/http/accept.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/** Runs a route's handler, and has the frame ready by the time that its page is drawn. */
export async function withFrame<Result>(
  ctx: RouteContext,
  handler: (ctx: RouteContext) => Result | Promise<Result>,
): Promise<Result> {
  const { req, state } = ctx;
  if (!wantsPage(req)) return handler(ctx);
  state.frame = undefined;
  addToFrame(state, readFrame(ctx));
  try {
    return await handler(ctx);
  } finally {
    await state.frame;
  }
}

/** Makes a page wait for this before it is drawn. */
export function addToFrame(state: RequestState, work: Promise<unknown>): void {
  state.frame = Promise.all([state.frame, work]);
  // A failure is thrown to whoever waits for the frame, which may be a while yet.
  state.frame.catch(() => {});
}

async function readFrame(ctx: RouteContext): Promise<void> {
  const { state, params } = ctx;
  const [{ mayBeStale: ids }, ...banners] = await Promise.all([
    waitingIds(state),
    ...state.services.features.map((it) => it.banner?.(ctx)),
  ]);
  state.banners = banners.filter((it) => it !== undefined);
  state.waiting = ids.filter((id) => id !== params.id).length;
}
