import { resumeErasure } from "@/server/player/erase.ts";
import { finishMerges } from "@/server/player/merge.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Assumption } from "@/server/store/request_reads.ts";
import { tables } from "@/server/store/tables.ts";

type Visit = RequestContext & { session: string; assumption?: Assumption };

/** Sets the player whom a request's session probably belongs to. Its first trip to the store confirms that. */
export async function expectPlayer(context: Visit): Promise<void> {
  const { session, services: { sessions } } = context;
  const cached = sessions.cached(session);
  if (cached) return void Object.assign(context, cached.mayBeStale);
  const guess = sessions.guess(session);
  if (!guess) return await identify(context);
  Object.assign(context, guess.identity, { assumption: guess.assumption });
}

/** Reads whose a request's session is, and resumes a merge or an erasure that was interrupted. */
export async function identify(context: Visit): Promise<void> {
  const { session, services: { sessions, store } } = context;
  const identity = await sessions.read(session);
  Object.assign(context, identity, { assumption: undefined });
  const leaving = await store.get(tables.leaving(context.player));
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
  context: Visit,
  work: () => Result | Promise<Result>,
  isRetry = false,
): Promise<Result> {
  try {
    return await context.services.store.forRequest(work, context.assumption);
  } catch (error) {
    const { player, isNew } = context;
    const mayBeStale = error instanceof Refusal &&
      ["not_found", "busy"].includes(error.code);
    if (isNew || !mayBeStale) throw error;
    await identify(context);
    if (context.player !== player) return asCurrentPlayer(context, work);
    // An erasure may have ended meanwhile, and left the same id free again.
    const mayHavePassed = context.isLinked || error.reason === "busy.player";
    if (!mayHavePassed || isRetry) throw error;
    return asCurrentPlayer(context, work, true);
  }
}
