import { CUSTOM } from "@/engine/custom_rules.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { type Totals, totalsTable } from "@/features/player/totals_store.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import { opponentIn } from "@/server/games/public_json.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** How many recent games are kept for trends and lessons. */
export const RECENT_GAMES = 20;

type SoloRow = Totals["solo"][number];
type Win = { shots: number; at: number };

/** A player's totals; all zero for one who has finished no game. */
export async function readTotals(
  reader: Reader,
  player: string,
): Promise<Totals> {
  return await reader.get(totalsTable(player)) ??
    { solo: [], duels: [], dailyRuns: [], longestStreak: 0 };
}

/**
 * Changes a player's totals. Unreadable ones are left as they are, so that a
 * game can still end.
 */
export async function updateTotals(
  transaction: Transaction,
  player: string,
  change: (totals: Totals) => void,
): Promise<void> {
  const totals = await ifReadable(readTotals(transaction, player));
  if (!totals) return;
  change(totals);
  transaction.set(totalsTable(player), totals);
}

/**
 * Counts a game that has just ended. This shares the commit of the game's last
 * move, which is why it happens exactly once.
 */
export async function countResult(
  context: RequestContext,
  transaction: Transaction,
  game: LoadedGame,
): Promise<void> {
  const { phase, policy, terms: { rules, turns } } = game.state;
  if (phase.is !== "over" || phase.reason === "cancelled" || !policy.counts) {
    return;
  }
  const players = playersIn(game.state);
  // Two devices that were duelling may have become one player since.
  if (players[0]?.player === players[1]?.player) return;
  await transaction.lock(players.map(({ player }) => totalsTable(player)));
  for (const { side, player } of players) {
    const view = viewOf(context, { ...game, side });
    await updateTotals(transaction, player, (totals) => {
      if (isHunt({ turns })) {
        return addSolo(totals, view, context.services.now());
      }
      const opponent = rules.id === CUSTOM ? CUSTOM : opponentIn(view);
      duelRow(totals, opponent)[hasWon(view) ? "won" : "lost"]++;
      const { seat } = view.them;
      if (opponent === CUSTOM && seat.kind === "computer" && hasWon(view)) {
        addBeaten(totals, [seat.level]);
      }
    });
  }
}

/** The row for duels against this opponent, added if there is none. */
export function duelRow(
  totals: Totals,
  opponent: string,
): Totals["duels"][number] {
  const row = totals.duels.find((it) => it.opponent === opponent) ??
    { opponent, won: 0, lost: 0 };
  if (!totals.duels.includes(row)) totals.duels.push(row);
  return row;
}

/** The prefix of the totals rows for the ghost, as in "ghost-classic". */
export const GHOST_LINE = "ghost-";

/** The name of the totals row in which a hunt counts. */
export function soloLine({ facts, terms: { rules } }: GameView): string {
  return facts.hider ? GHOST_LINE + rules.id : rules.id;
}

/** The row for such hunts, added if there is none. */
export function soloRow(
  totals: Totals,
  rules: string,
  assisted: boolean,
): SoloRow {
  const row =
    totals.solo.find((it) => it.rules === rules && it.assisted === assisted) ??
      { rules, assisted, played: 0, cleared: 0, shots: 0, best: null };
  if (!totals.solo.includes(row)) totals.solo.push(row);
  return row;
}

function addSolo(totals: Totals, view: GameView, now: number): void {
  const { terms, you } = view;
  const row = soloRow(totals, soloLine(view), you.hintedAt !== undefined);
  row.played++;
  if (!hasWon(view)) return;
  row.cleared++;
  // Scores under different custom rules cannot be compared.
  if (terms.rules.id === CUSTOM) return;
  row.shots += you.shots.length;
  if (view.kind.setsNoRecord) return;
  setRecent(row, [...recentWins(totals, row), {
    shots: you.shots.length,
    at: now,
  }]);
  if (you.shots.length < (row.best ?? Infinity)) {
    Object.assign(row, { best: you.shots.length, bestGame: view.id });
  }
}

/**
 * A row's latest wins. One that has no stored time gets the latest possible.
 */
export function recentWins(
  totals: Totals,
  { recent = [], recentAt = [] }: SoloRow,
): Win[] {
  const untimed = recent.length - recentAt.length;
  return recent.map((shots, index) => ({
    shots,
    at: recentAt[index - untimed] ?? recentAt[0] ?? lastWritten(totals),
  }));
}

/** Stores the latest of these wins as a row's recent ones. */
export function setRecent(row: SoloRow, wins: Win[]): void {
  const kept = wins.toSorted((a, b) => a.at - b.at).slice(-RECENT_GAMES);
  row.recent = kept.map(({ shots }) => shots);
  row.recentAt = kept.map(({ at }) => at);
}

/** When these totals last changed; 0 if they do not say. */
function lastWritten({ expires = 0 }: Totals): number {
  return Math.max(0, expires - totalsTable.lifetime);
}

/** Notes that these levels were beaten under custom rules. */
export function addBeaten(totals: Totals, levels: string[]): void {
  totals.beaten = [...new Set([...totals.beaten ?? [], ...levels])];
}
