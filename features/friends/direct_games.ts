import type { View } from "@/engine/match/project.ts";
import { CASUAL } from "@/server/games/kinds.ts";

/**
 * The source of a direct invitation: a game with a friend that needs no link.
 */
export const DIRECT = { kind: CASUAL.id, isDirect: true };

/** Whether a game is a direct invitation that its guest never accepted. */
export function wasNeverAccepted({ terms, you, them }: View): boolean {
  const guest = you.side === 1 ? you : them;
  return "isDirect" in terms.source && !terms.series && !guest.ready;
}

/**
 * Whether a game is a direct invitation that is still waiting for its guest.
 */
export function isUnanswered(view: View): boolean {
  return wasNeverAccepted(view) && view.phase.is === "placing";
}
