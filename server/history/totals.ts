import type { Side } from "../../engine/match.ts";
import { DAY, dayNumber, GAME_DAYS, VISITOR_DAYS } from "../days.ts";
import { hasBegun, type ReplayedGame } from "../games/replay.ts";
import { type SoloView, type View, viewOf } from "../games/view.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import {
  decode,
  type Totals,
  TotalsFormat,
  UNREADABLE,
  VERSION,
} from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Reader, Transaction } from "../store/transaction.ts";

/** A visitor's totals; all zero for one who has finished no game. */
export async function readTotals(
  reader: Reader,
  visitor: string,
): Promise<Totals> {
  return decode(TotalsFormat, await reader.get(keys.totals(visitor))) ??
    { version: VERSION, solo: [], duels: [], dailyRuns: [], longestStreak: 0 };
}

/**
 * Counts a game that has just ended. This shares the commit of the game's last
 * move, which is why it happens exactly once.
 */
export async function countResult(
  transaction: Transaction,
  game: ReplayedGame,
): Promise<void> {
  if (!hasBegun(game)) return;
  for (const side of [0, 1] satisfies Side[]) {
    const { visitor } = game.record.seats[side];
    if (!visitor) continue;
    const view = viewOf({ ...game, side });
    if (view.daily && view.status === "won") {
      transaction.increment([...keys.dailyScores(view.daily), view.guesses]);
    }
    const reading = readTotals(transaction, visitor);
    const totals = await orRefusal(reading, UNREADABLE);
    // Unreadable totals are left as they are, and the game still ends.
    if (totals instanceof Refusal) continue;
    addGame(totals, view);
    transaction.set(keys.totals(visitor), totals, VISITOR_DAYS * DAY);
  }
}

/** Daily boards cleared in a row, up to that day or the day before it. */
export function streakOn({ dailyRuns }: Totals, day: number): number {
  const [first, last] = dailyRuns.at(-1) ?? [0, -Infinity];
  return last >= day - 1 ? last - first + 1 : 0;
}

function addGame(totals: Totals, view: View): void {
  const { opponent } = view;
  if (!opponent) return addSolo(totals, view);
  let row = totals.duels.find((it) => it.opponent === opponent);
  if (!row) totals.duels.push(row = { opponent, won: 0, lost: 0 });
  row[view.status === "won" ? "won" : "lost"]++;
}

function addSolo(totals: Totals, view: SoloView): void {
  const { rules, guesses, assisted = false } = view;
  let row = totals.solo.find((it) =>
    it.rules === rules && it.assisted === assisted
  );
  if (!row) {
    row = { rules, assisted, played: 0, cleared: 0, shots: 0, best: null };
    totals.solo.push(row);
  }
  row.played++;
  if (view.status !== "won") return;
  row.cleared++;
  row.shots += guesses;
  row.best = Math.min(row.best ?? guesses, guesses);
  if (view.daily) addClearedDay(totals, dayNumber(Date.parse(view.daily)));
}

/** An old board can be finished late, so a day may join two runs. */
function addClearedDay(totals: Totals, day: number): void {
  const runs = totals.dailyRuns;
  const before = runs.find(([, last]) => last === day - 1);
  const after = runs.find(([first]) => first === day + 1);
  const run: [number, number] = [before?.[0] ?? day, after?.[1] ?? day];
  totals.longestStreak = Math.max(totals.longestStreak, run[1] - run[0] + 1);
  totals.dailyRuns = [
    ...runs.filter((it) => it !== before && it !== after),
    run,
  ]
    .sort((a, b) => a[0] - b[0])
    // Older runs are out of reach of any attempt that is still kept.
    .slice(-GAME_DAYS / 2);
}
