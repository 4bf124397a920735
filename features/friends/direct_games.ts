import type { View } from "@/engine/match/project.ts";
import { CASUAL } from "@/server/games/kinds.ts";

/** The source of a casual game whose guest is seated from the start, with no link. */
export const DIRECT = { kind: CASUAL.id, isDirect: true };

/** Whether a game is such an invitation, which its guest has not taken up. It may have been cancelled since. */
export function wasNeverAccepted({ terms, you, them }: View): boolean {
  const guest = you.side === 1 ? you : them;
  return "isDirect" in terms.source && !terms.series && !guest.ready;
}

/** Whether such an invitation still waits for its guest. */
export function isUnanswered(view: View): boolean {
  return wasNeverAccepted(view) && view.phase.is === "placing";
}
