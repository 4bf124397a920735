// How a player's totals are merged and exported.

import { readFigures } from "@/features/player/figures.ts";
import { addReviews } from "@/features/player/progress.ts";
import { addStreaks, readStreak } from "@/features/player/streak.ts";
import {
  addBeaten,
  duelRow,
  readTotals,
  recentWins,
  setRecent,
  soloRow,
  updateTotals,
} from "@/features/player/totals.ts";
import { type Totals, totalsTable } from "@/features/player/totals_store.ts";
import { isoDate } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** Adds one player's totals to the merge target's, in one commit. */
export function mergeTotals(
  { services, player }: RequestContext,
  target: RequestContext,
): Promise<void> {
  return services.store.transact(totalsTable(player), async (transaction) => {
    if (await transaction.get(totalsTable(player)) === null) return;
    const more = await readTotals(transaction, player);
    await updateTotals(transaction, target.player, (totals) => {
      addTotals(totals, more);
      transaction.delete(totalsTable(player));
    });
  });
}

function addTotals(totals: Totals, more: Totals): void {
  for (const other of more.solo) {
    const row = soloRow(totals, other.rules, other.assisted);
    row.played += other.played;
    row.cleared += other.cleared;
    row.shots += other.shots;
    setRecent(row, [...recentWins(more, other), ...recentWins(totals, row)]);
    if ((other.best ?? Infinity) < (row.best ?? Infinity)) {
      Object.assign(row, { best: other.best, bestGame: other.bestGame });
    }
  }
  for (const { opponent, won, lost } of more.duels) {
    const row = duelRow(totals, opponent);
    row.won += won;
    row.lost += lost;
  }
  addReviews(totals, more.lessons ?? []);
  addBeaten(totals, more.beaten ?? []);
  addStreaks(totals, more);
  totals.longestStreak = Math.max(totals.longestStreak, more.longestStreak);
}

/** The player's totals, and the aim and lessons of their latest games. */
export async function exportRecord(context: RequestContext): Promise<object> {
  const { lessons = [], days = [] } =
    await ifReadable(readTotals(context.services.store, context.player)) ?? {};
  return {
    totals: await readFigures(context),
    streak: await readStreak(context),
    days: days.map(({ day, hunt, solitaire, puzzles }) => ({
      date: isoDate(day),
      shots: hunt?.shots,
      aim: hunt?.aim,
      solitaire,
      puzzles,
    })),
    reviews: lessons.map(({ game, at, aim, kinds }) => ({
      game,
      at: at && new Date(at).toISOString(),
      aim,
      lessons: kinds,
    })),
  };
}
