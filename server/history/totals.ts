import { project, type View } from "../../engine/match/project.ts";
import { hasWon } from "../../engine/match/standing.ts";
import type { State } from "../../engine/match/state.ts";
import { DAY, dayNumber, PLAYER_DAYS } from "../days.ts";
import { playersIn } from "../games/load.ts";
import { opponentIn } from "../games/public_json.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { decode, encode, UNREADABLE } from "../store/format.ts";
import { type Totals, TotalsFormat } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { localTime, type Visit } from "../services.ts";

// Only the latest runs can still grow, or be joined.
const MAX_DAILY_RUNS = 3;

/** A player's totals; all zero for one who has finished no game. */
export async function readTotals(
  reader: Reader,
  player: string,
): Promise<Totals> {
  return decode(TotalsFormat, await reader.get(keys.totals(player))) ??
    { solo: [], duels: [], dailyRuns: [], longestStreak: 0 };
}

/**
 * Counts a game that has just ended. This shares the commit of the game's last
 * move, which is why it happens exactly once.
 */
export async function countResult(
  visit: Visit,
  transaction: Transaction,
  state: State,
): Promise<void> {
  const { phase, terms: { source, turns } } = state;
  if (phase.is !== "over" || phase.reason === "cancelled") return;
  const players = playersIn(state);
  await transaction.takeTurnsOn(
    players.map(({ player }) => keys.totals(player)),
  );
  for (const { side, player } of players) {
    const view = project(state, side);
    // A board counts as a daily on its day or the next.
    const isDaily = source.kind === "daily" &&
      dayNumber(localTime(visit)) <= dayNumber(source.date) + 1;
    if (isDaily && hasWon(view)) {
      transaction.increment([
        ...keys.dailyScores(source.date),
        view.you.shots.length,
      ]);
    }
    const totals = await orRefusal(readTotals(transaction, player), UNREADABLE);
    // Unreadable totals are left as they are, and the game still ends.
    if (totals instanceof Refusal) continue;
    if (turns === "solo") addSolo(totals, view);
    else addDuel(totals, view);
    if (isDaily) addDay(totals, dayNumber(source.date), hasWon(view));
    transaction.set(
      keys.totals(player),
      encode(TotalsFormat, totals),
      PLAYER_DAYS * DAY,
    );
  }
}

/** Daily boards cleared in a row, up to that day or the day before it. */
export function streakOn(
  { dailyRuns, gaveUpDay = 0 }: Totals,
  day: number,
): number {
  const [first, last] = dailyRuns.at(-1) ?? [0, -Infinity];
  return last >= day - 1 && last > gaveUpDay ? last - first + 1 : 0;
}

function addDuel(totals: Totals, view: View): void {
  const opponent = opponentIn(view);
  let row = totals.duels.find((it) => it.opponent === opponent);
  if (!row) {
    row = { opponent, won: 0, lost: 0 };
    totals.duels.push(row);
  }
  row[hasWon(view) ? "won" : "lost"]++;
}

function addSolo(totals: Totals, view: View): void {
  const { terms: { rules: { id: rules } }, you } = view;
  const assisted = you.hintedAt !== undefined;
  let row = totals.solo.find((it) =>
    it.rules === rules && it.assisted === assisted
  );
  if (!row) {
    row = { rules, assisted, played: 0, cleared: 0, shots: 0, best: null };
    totals.solo.push(row);
  }
  row.played++;
  if (!hasWon(view)) return;
  row.cleared++;
  row.shots += you.shots.length;
  row.best = Math.min(row.best ?? Infinity, you.shots.length);
}

/** Yesterday's board can be finished after today's, so a day may join two runs. */
function addDay(totals: Totals, day: number, isCleared: boolean): void {
  if (!isCleared) {
    totals.gaveUpDay = Math.max(totals.gaveUpDay ?? 0, day);
    return;
  }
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
    .slice(-MAX_DAILY_RUNS);
}
