// The streak that pages show. Any of a day's games keeps it. The `streak` in
// the JSON of /record is an older figure, which counts daily hunts alone.

import { totalsTable } from "@/features/record/store.ts";
import {
  readTotals,
  type Run,
  updateTotals,
  withRun,
} from "@/features/record/totals.ts";
import { dayNumber } from "@/server/days.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import type { Transaction } from "@/server/store/transaction.ts";

const DAYS_SHOWN = 7;

/** A player's streak on their own date. */
export interface Streak {
  days: number;
  longest: number;
  /** Whether each of the last seven days was kept, ending with today. */
  week: boolean[];
}

/** Notes that one of a day's games other than the hunt is finished. */
export async function keepStreak(
  transaction: Transaction,
  player: string,
  day: number,
): Promise<void> {
  await transaction.lock([totalsTable(player)]);
  await updateTotals(transaction, player, (totals) => {
    totals.puzzleRuns = withRun(totals.puzzleRuns ?? [], [day, day]);
  });
}

/** The player's streak. It is alive until the end of the day after its last. */
export async function readStreak(context: RequestContext): Promise<Streak> {
  const totals = context.isNew
    ? undefined
    : await ifReadable(readTotals(context.services.store, context.player));
  const runs = (totals?.puzzleRuns ?? []).reduce(
    withRun,
    totals?.dailyRuns ?? [],
  );
  const today = dayNumber(localTime(context));
  const lengthOf = ([first, last]: Run): number => last - first + 1;
  const alive = runs.findLast(([, last]) => last >= today - 1);
  return {
    days: alive ? lengthOf(alive) : 0,
    longest: Math.max(totals?.longestStreak ?? 0, ...runs.map(lengthOf)),
    week: Array.from(
      { length: DAYS_SHOWN },
      (_, at) => today - DAYS_SHOWN + 1 + at,
    )
      .map((day) => runs.some(([first, last]) => first <= day && day <= last)),
  };
}
