import { type Totals, totalsTable } from "@/features/record/store.ts";
import {
  addRun,
  duelRow,
  readTotals,
  RECENT_GAMES,
  recentWins,
  setRecent,
  soloRow,
  updateTotals,
} from "@/features/record/totals.ts";
import type { RequestContext } from "@/server/services.ts";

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
  totals.lessons = [...more.lessons ?? [], ...totals.lessons ?? []].sort((
    a,
    b,
  ) => (a.at ?? 0) - (b.at ?? 0)).slice(-RECENT_GAMES);
  for (const run of more.dailyRuns) addRun(totals, run);
  totals.longestStreak = Math.max(totals.longestStreak, more.longestStreak);
  totals.gaveUpDay = Math.max(totals.gaveUpDay ?? 0, more.gaveUpDay ?? 0);
}
