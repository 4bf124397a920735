import { type Level, LEVELS } from "../../engine/solver/choose_shot.ts";
import type { Visit } from "../../server/services.ts";
import { readFigures, type RecordTotals } from "../record/figures.ts";

/** How far a player has climbed. */
export interface Ladder {
  beaten: Level[];
  /** The one above the highest that they have beaten. */
  next: Level;
}

/** The player's ladder, from their totals. */
export async function readLadder(visit: Visit): Promise<Ladder> {
  return ladderOf(visit.isNew ? null : await readFigures(visit));
}

/** The ladder that these totals show. */
export function ladderOf(totals: RecordTotals | null): Ladder {
  const beaten = LEVELS.filter((level) =>
    totals?.duels.some(({ opponent, won }) => opponent === level && won > 0)
  );
  const highest = LEVELS.findLastIndex((level) => beaten.includes(level));
  return { beaten, next: LEVELS[highest + 1] ?? LEVELS[highest] };
}
