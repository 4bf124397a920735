import { dayNumber } from "../../server/days.ts";
import { allGames, listedJson } from "../../server/games/listing.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { localTime, type Visit } from "../../server/services.ts";
import { UNREADABLE } from "../../server/store/format.ts";
import type { Totals } from "../../server/store/formats.ts";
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
    solo: solo.map(({ shots, recent: _, ...row }) => ({
      ...row,
      mean: row.best !== null ? shots / row.cleared : null,
    })),
    duels,
    streak: streakOn(totals, dayNumber(localTime(visit))),
    longestStreak,
  };
}

/**
 * All the player's data as JSON, streamed so that its size costs no memory.
 * Games are player views, so an unfinished one keeps its fleet hidden.
 */
export async function exportData(
  visit: Visit,
): Promise<ReadableStream<Uint8Array>> {
  const totals = JSON.stringify(await readFigures(visit));
  const { name } = await friendlySeat(visit);
  const encoder = new TextEncoder();
  const games = allGames(visit);
  let separator = "";
  return new ReadableStream({
    start(controller): void {
      controller.enqueue(
        encoder.encode(
          `{"name":${
            JSON.stringify(name ?? null)
          },"totals":${totals},"games":[`,
        ),
      );
    },
    async pull(controller): Promise<void> {
      const next = await orRefusal(games.next(), ["store_unavailable"]);
      if (next instanceof Refusal) {
        // The brackets stay open, so no program can take the file for whole.
        const { code, message } = next;
        controller.enqueue(
          encoder.encode(`\n${JSON.stringify({ error: { code, message } })}\n`),
        );
        return controller.close();
      }
      const { value, done } = next;
      const text = done
        ? "\n]}\n"
        : `${separator}\n${JSON.stringify(listedJson(value))}`;
      controller.enqueue(encoder.encode(text));
      separator = ",";
      if (done) controller.close();
    },
  });
}
