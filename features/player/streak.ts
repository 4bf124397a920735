// The streak counts the days on which a player finished any of the day's games.
// It survives one missed day in any seven. That day is an anchor, and adds
// nothing to its length.

import { readTotals, updateTotals } from "@/features/player/totals.ts";
import {
  type DayResult,
  type Totals,
  totalsTable,
} from "@/features/player/totals_store.ts";
import { dayNumber } from "@/server/days.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { Transaction } from "@/server/store/transaction.ts";

const DAYS_SHOWN = 7;
const DAYS_PER_ANCHOR = 7;
// This week and the last, and a day for a traveller.
const RESULTS_KEPT = 15;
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
  /** Whether each of those days is an anchor. */
  anchors: boolean[];
}

/** Notes that one of a day's games is finished. That keeps the streak, unless it is a hunt that was lost. */
export async function noteDay(
  transaction: Transaction,
  player: string,
  result: DayResult,
): Promise<void> {
  await transaction.lock([totalsTable(player)]);
  await updateTotals(transaction, player, (totals) => {
    const { day, hunt } = result;
    const runs: Run[] = hunt && !hunt.shots ? [] : [[day, day]];
    addStreaks(totals, {
      keptRuns: runs,
      dailyRuns: hunt ? runs : [],
      days: [result],
    });
  });
}

/** Adds more days, such as those of a merged player, to a player's own. */
export function addStreaks(totals: Totals, more: Days): void {
  totals.keptRuns = joinRuns([...keptRunsOf(totals), ...keptRunsOf(more)]);
  totals.dailyRuns = joinRuns([...totals.dailyRuns, ...more.dailyRuns]);
  totals.longestStreak = Math.max(
    totals.longestStreak,
    ...streaksOf(totals.keptRuns).map(({ days }) => days),
  );
  totals.days = joinResults([...totals.days ?? [], ...more.days ?? []]);
  delete totals.puzzleRuns;
}

export async function readStreak(context: RequestContext): Promise<Streak> {
  const totals = context.isNew
    ? undefined
    : await ifReadable(readTotals(context.services.store, context.player));
  return streakIn(context, totals);
}

/** The streak in a player's totals. Today does not count as missed until it is over. */
export function streakIn(context: RequestContext, totals?: Totals): Streak {
  const runs = totals ? keptRunsOf(totals) : [];
  const today = dayNumber(localTime(context));
  const streaks = streaksOf(runs);
  const latest = streaks.at(-1);
  const isAnchored = latest && canAnchor(latest, today);
  const isAlive = latest && latest.last >= today - 1 || isAnchored;
  const anchors = [
    ...streaks.flatMap((it) => it.anchors),
    ...isAnchored ? [today - 1] : [],
  ];
  const week = Array.from(
    { length: DAYS_SHOWN },
    (_, at) => today - DAYS_SHOWN + 1 + at,
  );
  return {
    days: isAlive ? latest!.days : 0,
    longest: Math.max(
      totals?.longestStreak ?? 0,
      ...streaks.map(({ days }) => days),
    ),
    week: week.map((day) => hasDay(runs, day)),
    anchors: week.map((day) => anchors.includes(day)),
  };
}

/** Some runs that anchors have joined. */
interface Chain {
  days: number;
  last: number;
  anchors: number[];
}

function streaksOf(runs: Run[]): Chain[] {
  const chains: Chain[] = [];
  for (const [first, last] of runs) {
    const chain = chains.at(-1);
    const days = last - first + 1;
    if (chain && canAnchor(chain, first)) {
      chain.anchors.push(first - 1);
      Object.assign(chain, { days: chain.days + days, last });
    } else chains.push({ days, last, anchors: [] });
  }
  return chains;
}

/** Whether just one day is missed before this one, and no other was in the six before that. */
function canAnchor({ last, anchors }: Chain, day: number): boolean {
  return day === last + 2 &&
    day - 1 - (anchors.at(-1) ?? -Infinity) >= DAYS_PER_ANCHOR;
}

/** One result for each day. Of two at one game, the first stands. */
function joinResults(results: DayResult[]): DayResult[] {
  return [...Map.groupBy(results, ({ day }) => day).values()]
    .map((same): DayResult => ({
      ...Object.assign({}, ...same.toReversed()),
      hunt:
        same.flatMap(({ hunt }) => hunt ?? []).sort((a, b) => a.at - b.at)[0],
    }))
    .sort((a, b) => a.day - b.day).slice(-RESULTS_KEPT);
}

export function hasDay(runs: Run[], day: number): boolean {
  return runs.some(([first, last]) => first <= day && day <= last);
}

type Days = Pick<Totals, "keptRuns" | "dailyRuns" | "puzzleRuns" | "days">;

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
