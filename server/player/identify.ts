import { finishMerges } from "@/server/player/merge.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * Finds the player whom a request's session belongs to, and resumes any
 * interrupted merge into them.
 */
export async function identify(
  context: RequestContext & { session: string },
  mustRead = false,
): Promise<void> {
  const { session, services: { sessions } } = context;
  const cached = mustRead ? undefined : sessions.cached(session);
  Object.assign(context, cached?.mayBeStale ?? await sessions.read(session));
  if (context.isLinked && !cached) await finishMerges(context);
}

/**
 * Runs a request's work. If it fails because the session has just been given to
 * another player, or because a merge is still moving a game, it runs again.
 */
export async function asCurrentPlayer<Result>(
  context: RequestContext & { session: string },
  work: () => Result | Promise<Result>,
  isRetry = false,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { player, isNew } = context;
    const mayBeStale = error instanceof Refusal &&
      ["not_found", "busy"].includes(error.code);
    if (isNew || !mayBeStale) throw error;
    await identify(context, true);
    if (context.player !== player) return asCurrentPlayer(context, work);
    if (!context.isLinked || isRetry) throw error;
    return asCurrentPlayer(context, work, true);
  }
}
