import type { Visit } from "../../server/services.ts";
import { type Totals, totalsKey } from "./format.ts";
import {
  addRun,
  duelRow,
  readTotals,
  RECENT_GAMES,
  soloRow,
  updateTotals,
} from "./totals.ts";

/** Adds one player's totals to their heir's, in one commit. */
export function mergeTotals(
  { services, player }: Visit,
  heir: Visit,
): Promise<void> {
  return services.store.transact(player, async (transaction) => {
    if (await transaction.get(totalsKey(player)) === null) return;
    const more = await readTotals(transaction, player);
    await updateTotals(transaction, heir.player, (totals) => {
      addTotals(totals, more);
      transaction.delete(totalsKey(player));
    });
  });
}

function addTotals(totals: Totals, more: Totals): void {
  for (
    const { rules, assisted, played, cleared, shots, best, recent = [] } of more
      .solo
  ) {
    const row = soloRow(totals, rules, assisted);
    row.played += played;
    row.cleared += cleared;
    row.shots += shots;
    row.recent = [...recent, ...row.recent ?? []].slice(-RECENT_GAMES);
    if (best !== null) row.best = Math.min(row.best ?? best, best);
  }
  for (const { opponent, won, lost } of more.duels) {
    const row = duelRow(totals, opponent);
    row.won += won;
    row.lost += lost;
  }
  totals.lessons = [...more.lessons ?? [], ...totals.lessons ?? []].slice(
    -RECENT_GAMES,
  );
  for (const run of more.dailyRuns) addRun(totals, run);
  totals.longestStreak = Math.max(totals.longestStreak, more.longestStreak);
  totals.gaveUpDay = Math.max(totals.gaveUpDay ?? 0, more.gaveUpDay ?? 0);
}
