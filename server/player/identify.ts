import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { finishMerges } from "./merge.ts";

/**
 * Finds the player whom a request's session belongs to, and finishes any merge
 * into them.
 */
export async function identify(
  visit: Visit & { session: string },
  isFresh = false,
): Promise<void> {
  const { player, isLinked, isRead } = await visit.services.sessions.playerOf(
    visit.session,
    isFresh,
  );
  Object.assign(visit, { player, isLinked });
  if (isLinked && isRead) await finishMerges(visit);
}

/**
 * Runs a request's work. If that fails because another process has just given
 * its session to another player, runs it again as that one.
 */
export async function asCurrentPlayer<Result>(
  visit: Visit & { session: string },
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { player, isNew } = visit;
    const mayBeStale = error instanceof Refusal &&
      ["not_found", "busy"].includes(error.code);
    if (isNew || !mayBeStale) throw error;
    await identify(visit, true);
    if (visit.player === player) throw error;
    return asCurrentPlayer(visit, work);
  }
}
