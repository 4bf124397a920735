// The streak: days in a row on which a player finished any of the day's games.

import { type Totals, totalsTable } from "@/features/player/totals_store.ts";
import { readTotals, updateTotals } from "@/features/player/totals.ts";
import { dayNumber } from "@/server/days.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { Transaction } from "@/server/store/transaction.ts";

const DAYS_SHOWN = 7;
// Enough for a year of alternate days, whose gaps a linked device may fill.
const MOST_RUNS = 200;

/** Some days in a row, as the numbers of the first and the last. */
type Run = [number, number];

/** A player's streak on their own date. */
export interface Streak {
  days: number;
  longest: number;
  /** Whether each of the last seven days was kept, ending with today. */
  week: boolean[];
}

/** Notes that one of a day's games is finished. */
export async function keepStreak(
  transaction: Transaction,
  player: string,
  day: number,
  game: "hunt" | "other",
): Promise<void> {
  await transaction.lock([totalsTable(player)]);
  await updateTotals(transaction, player, (totals) => {
    const run: Run = [day, day];
    addStreaks(totals, {
      keptRuns: [run],
      dailyRuns: game === "hunt" ? [run] : [],
    });
  });
}

/** Adds more days, such as those of a merged player, to a player's own. */
export function addStreaks(totals: Totals, more: Days): void {
  totals.keptRuns = joinRuns([...keptRunsOf(totals), ...keptRunsOf(more)]);
  totals.dailyRuns = joinRuns([...totals.dailyRuns, ...more.dailyRuns]);
  totals.longestStreak = Math.max(
    totals.longestStreak,
    ...totals.keptRuns.map(lengthOf),
  );
  delete totals.puzzleRuns;
}

export async function readStreak(context: RequestContext): Promise<Streak> {
  const totals = context.isNew
    ? undefined
    : await ifReadable(readTotals(context.services.store, context.player));
  return streakIn(context, totals);
}

/** The streak in a player's totals. It is alive until the end of the day after its last. */
export function streakIn(context: RequestContext, totals?: Totals): Streak {
  const runs = totals ? keptRunsOf(totals) : [];
  const today = dayNumber(localTime(context));
  const alive = runs.findLast(([, last]) => last >= today - 1);
  return {
    days: alive ? lengthOf(alive) : 0,
    longest: Math.max(totals?.longestStreak ?? 0, ...runs.map(lengthOf)),
    week: Array.from(
      { length: DAYS_SHOWN },
      (_, at) => hasDay(runs, today - DAYS_SHOWN + 1 + at),
    ),
  };
}

export function hasDay(runs: Run[], day: number): boolean {
  return runs.some(([first, last]) => first <= day && day <= last);
}

type Days = Pick<Totals, "keptRuns" | "dailyRuns" | "puzzleRuns">;

function keptRunsOf(
  { keptRuns = [], dailyRuns, puzzleRuns = [] }: Days,
): Run[] {
  return joinRuns([...keptRuns, ...dailyRuns, ...puzzleRuns]);
}

/** The latest of these runs in order, with any that touch made into one. */
function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of runs.toSorted((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (!previous || first > previous[1] + 1) joined.push([first, last]);
    else previous[1] = Math.max(previous[1], last);
  }
  return joined.slice(-MOST_RUNS);
}

function lengthOf([first, last]: Run): number {
  return last - first + 1;
}
