import { dayNumber } from "../../server/days.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { UNREADABLE } from "../../server/store/format.ts";
import type { Totals } from "./format.ts";
import { readTotals, streakOn } from "./totals.ts";

/** A visitor's figures over all their finished games. */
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

/** The visitor's figures from one read; null if they cannot be opened. */
export async function readFigures(visit: Visit): Promise<RecordTotals | null> {
  const { store } = visit.services;
  const totals = await orRefusal(readTotals(store, visit.player), UNREADABLE);
  if (totals instanceof Refusal) return null;
  const { solo, duels, longestStreak } = totals;
  return {
    played: solo.reduce((sum, { played }) => sum + played, 0) +
      duels.reduce((sum, { won, lost }) => sum + won + lost, 0),
    solo: solo.map(({ rules, assisted, played, cleared, best, shots }) => ({
      rules,
      assisted,
      played,
      cleared,
      best,
      mean: best !== null ? shots / cleared : null,
    })),
    duels,
    streak: streakOn(totals, dayNumber(localTime(visit))),
    longestStreak,
  };
}
