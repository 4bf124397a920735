import { resumeErasure } from "@/server/player/erase.ts";
import { finishMerges } from "@/server/player/merge.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

/**
 * Finds the player whom a request's session belongs to, and resumes a merge or
 * an erasure that was interrupted.
 */
export async function identify(
  context: RequestContext & { session: string },
  mustRead = false,
): Promise<void> {
  const { session, services: { sessions, store } } = context;
  const cached = mustRead ? undefined : sessions.cached(session);
  const identity = cached?.mayBeStale ?? await sessions.read(session);
  Object.assign(context, identity);
  if (cached) return;
  // To save a read, this is looked up only after a request has been refused.
  const leaving = mustRead
    ? await store.get(tables.leaving(context.player))
    : null;
  if (leaving?.into) await finishMerges({ ...context, player: leaving.into });
  else if (leaving || identity.isErasing) await resumeErasure(context);
  else return identity.isLinked ? finishMerges(context) : undefined;
  Object.assign(context, await sessions.read(session));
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
    // An erasure may have ended meanwhile, and left the same id free again.
    const mayHavePassed = context.isLinked || error.reason === "busy.player";
    if (!mayHavePassed || isRetry) throw error;
    return asCurrentPlayer(context, work, true);
  }
}
