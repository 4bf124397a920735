import { type Level, LEVELS } from "@/engine/solver/choose_shot.ts";
import { readTotals } from "@/features/record/mod.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How far a player has climbed. */
export interface Ladder {
  beaten: Level[];
  /** The level above the highest one that they have beaten. */
  next: Level;
}

/** The player's ladder, from their totals. */
export async function readLadder(context: RequestContext): Promise<Ladder> {
  const totals = context.isNew
    ? null
    : await ifReadable(readTotals(context.services.store, context.player));
  const beaten = LEVELS.filter((level) =>
    totals?.beaten?.includes(level) ||
    totals?.duels.some(({ opponent, won }) => opponent === level && won > 0)
  );
  const highest = LEVELS.findLastIndex((level) => beaten.includes(level));
  return { beaten, next: LEVELS[highest + 1] ?? LEVELS[highest] };
}
