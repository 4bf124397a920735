// When two players turn out to be one person, the first joins the second.
import { handOverChallenges } from "../../features/challenges/owning.ts";
import {
  addRun,
  duelRow,
  readTotals,
  RECENT_GAMES,
  soloRow,
} from "../../features/record/totals.ts";
import { DAY, PLAYER_DAYS } from "../days.ts";
import { act } from "../games/act.ts";
import { adoptAttempt } from "../games/attempts.ts";
import { friendlySeat } from "../identity/profile.ts";
import { unkeyed, type Visit } from "../services.ts";
import { encode } from "../store/format.ts";
import { type Totals, TotalsFormat } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { drainPlayer } from "./release_games.ts";

/**
 * Adds one player's totals to another's, and their name if that one has none.
 */
export async function mergeRecords(
  transaction: Transaction,
  from: string,
  into: string,
): Promise<void> {
  const totals = await readTotals(transaction, into);
  addTotals(totals, await readTotals(transaction, from));
  transaction.set(
    keys.totals(into),
    encode(TotalsFormat, totals),
    PLAYER_DAYS * DAY,
  );
  transaction.delete(keys.totals(from));
  const profile = await transaction.get(keys.profile(into)) ??
    await transaction.get(keys.profile(from));
  if (profile) transaction.set(keys.profile(into), profile, PLAYER_DAYS * DAY);
}

/**
 * Gives every game of the visit's player to another, and leaves nothing behind.
 */
export async function mergeGames(visit: Visit, into: string): Promise<void> {
  const heir = { ...visit, player: into, isNew: false };
  const seat = await friendlySeat(heir);
  await handOverChallenges(visit, into);
  await drainPlayer(visit, async (id) => {
    await adoptAttempt(
      heir,
      await act(unkeyed(visit), id, [{ type: "reseat", seat }]),
    );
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
