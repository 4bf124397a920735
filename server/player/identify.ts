import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { finishMerges } from "./merge.ts";

/**
 * Finds the player whom a request's session belongs to, and finishes any merge
 * into them.
 */
export async function identify(
  visit: Visit & { session: string },
  mustRead = false,
): Promise<void> {
  const { player, isLinked, isRemembered } = await visit.services.sessions
    .playerOf(visit.session, mustRead);
  Object.assign(visit, { player, isLinked });
  if (isLinked && !isRemembered) await finishMerges(visit);
}

/**
 * Runs a request's work. If that fails because its session has just changed
 * hands, or a merge is still bringing its game, runs it again once that is
 * settled.
 */
export async function asCurrentPlayer<Result>(
  visit: Visit & { session: string },
  work: () => Result | Promise<Result>,
  isRetry = false,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { player, isNew } = visit;
    const mayBeStale = error instanceof Refusal &&
      ["not_found", "busy"].includes(error.code);
    if (isNew || !mayBeStale) throw error;
    await identify(visit, true);
    if (visit.player !== player) return asCurrentPlayer(visit, work);
    if (!visit.isLinked || isRetry) throw error;
    return asCurrentPlayer(visit, work, true);
  }
}
