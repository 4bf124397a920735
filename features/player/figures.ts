import { streakIn } from "@/features/player/streak.ts";
import { readTotals } from "@/features/player/totals.ts";
import type { Totals } from "@/features/player/totals_store.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A player's statistics over all their finished games. */
export interface RecordTotals {
  played: number;
  solo: {
    rules: string;
    assisted: boolean;
    played: number;
    cleared: number;
    best: number | null;
    mean: number | null;
  }[];
  duels: Totals["duels"];
  streak: number;
  longestStreak: number;
}

/** The player's statistics; null if their record is damaged. */
export async function readFigures(
  context: RequestContext,
): Promise<RecordTotals | null> {
  const { store } = context.services;
  const totals = await ifReadable(readTotals(store, context.player));
  if (!totals) return null;
  const { solo, duels } = totals;
  const { days, longest } = streakIn(context, totals);
  return {
    played: gamesFinished(totals),
    solo: solo.map(({ rules, assisted, played, cleared, best, shots }) => ({
      rules,
      assisted,
      played,
      cleared,
      best,
      mean: best !== null ? shots / cleared : null,
    })),
    duels,
    streak: days,
    longestStreak: longest,
  };
}

export function gamesFinished({ solo, duels }: Totals): number {
  return solo.reduce((sum, { played }) => sum + played, 0) +
    duels.reduce((sum, { won, lost }) => sum + won + lost, 0);
}
