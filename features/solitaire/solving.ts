import { typedCell } from "@/engine/match/fire.ts";
import { splitCells } from "@/engine/parse_cell.ts";
import { type Grid, gridOf, SHIP, withMark } from "@/engine/solitaire/grid.ts";
import { isSolved, solvedGrid } from "@/engine/solitaire/hint.ts";
import type { SolitaireLevel } from "@/engine/solitaire/levels.ts";
import { noteDay } from "@/features/player/mod.ts";
import { dailyJob, solveJob } from "@/features/solitaire/jobs.ts";
import type { SolitaireResult } from "@/features/solitaire/pages/progress.ts";
import {
  levelOn,
  type NamedSolitaire,
  parseId,
} from "@/features/solitaire/puzzle_id.ts";
import { addUp, readSolved, solvedTable } from "@/features/solitaire/store.ts";
import { dayNumber, isoDate, PLAYER_DAYS } from "@/server/days.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import { localTime, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A puzzle with its solution, and what one player has done with it. */
export interface SolitaireView {
  puzzle: NamedSolitaire;
  /** Send this only to a player who has solved it. */
  solution: Grid;
  result?: SolitaireResult;
  /** Whether the player has yet to solve any Solitaire. */
  isFirst: boolean;
}

/** The puzzle that an id spells out. Refuses one that does not have exactly one solution. */
export async function viewSolitaire(
  context: RequestContext,
  id: string,
): Promise<SolitaireView> {
  const { services, player } = context;
  const puzzle = parseId(id);
  const solutions = puzzle &&
    await services.workers.run(context, solveJob, puzzle);
  if (!puzzle || solutions?.length !== 1) {
    throw new Refusal({ reason: "not_found.solitaire" });
  }
  const { total, results } = await readSolved(services.store, player);
  return {
    puzzle,
    solution: solvedGrid(puzzle, solutions[0]),
    result: results.find((it) => it.id === id),
    isFirst: total === 0,
  };
}

/** The id of a date's puzzle. */
export function dailyId(
  context: RequestContext,
  date: string,
): Promise<string> {
  return context.services.workers.run(context, dailyJob, date);
}

/** The date whose puzzle this is, if that is the player's today or yesterday. */
export async function dateOf(
  context: RequestContext,
  { id, level }: NamedSolitaire,
): Promise<string | undefined> {
  for (const daysAgo of [0, 1]) {
    const date = isoDate(dayNumber(localTime(context)) - daysAgo);
    if (levelOn(date) === level && await dailyId(context, date) === id) {
      return date;
    }
  }
}

/** How the player did at a date's puzzle, if they have solved it. */
export async function resultOn(
  context: RequestContext,
  date: string,
): Promise<SolitaireResult | undefined> {
  const record = await ifReadable(
    readSolved(context.services.store, context.player),
  );
  if (!record?.total) return undefined;
  const id = await dailyId(context, date);
  return record.results.find((it) => it.id === id);
}

/** The level of the player's latest puzzle, which is easy for a newcomer. */
export async function usualLevel(
  { services, player }: RequestContext,
): Promise<SolitaireLevel> {
  const { results } = await readSolved(services.store, player);
  return parseId(results.at(-1)?.id ?? "")?.level ?? "easy";
}

export function solitaireJson({ puzzle, result }: SolitaireView): object {
  return { ...puzzle, solved: result !== undefined };
}

/** The named cells as numbers. Each text may hold several, as in a volley. */
export function readCells(texts: readonly string[], size: number): number[] {
  // `splitCells` is made for the few cells of a volley, so cut a long list up first.
  const names = texts.flatMap((it) => it.split(/(?<=\d)[\s,;]+(?=[a-z]\d)/i))
    .flatMap(splitCells);
  return names.map((name) => {
    const cell = typedCell(name, size);
    if ("reason" in cell) throw new Refusal(cell);
    return cell.y * size + cell.x;
  });
}

/** Whether these are the ships' cells. The given ones may be left out. */
export function isRightAnswer(
  { puzzle, solution }: SolitaireView,
  cells: number[],
): boolean {
  return cells.every((cell) => solution.marks[cell] === SHIP) &&
    isSolved(withMark(gridOf(puzzle), cells, SHIP), solution);
}

/** Records that the player has solved a puzzle. If it is the puzzle of `date`, that keeps their streak. */
export async function noteSolved(
  context: RequestContext,
  puzzle: NamedSolitaire,
  { seconds, hints }: SolitaireResult,
  date?: string,
): Promise<void> {
  const { player, services } = context;
  const day = await streakDay(context, puzzle, date);
  await transactAs(context, solvedTable(player), async (transaction) => {
    const record = await readSolved(transaction, player);
    if (day !== undefined) {
      await noteDay(transaction, player, { day, solitaire: { seconds } });
    }
    if (record.results.some(({ id }) => id === puzzle.id)) return;
    // A player's first puzzle counts against the limit on new games.
    if (record.total === 0) services.limits.countNewGame(context.address);
    const result = { id: puzzle.id, at: services.now(), seconds, hints };
    transaction.set(
      solvedTable(player),
      addUp(record, { total: 1, results: [result] }),
    );
  });
}

/** The day for which a puzzle counts. A browser says on which day it was opened as the day's, because it may have been offline since. */
async function streakDay(
  context: RequestContext,
  puzzle: NamedSolitaire,
  claimed = "",
): Promise<number | undefined> {
  // A traveller's own date may be a day ahead of the one that their cookie gives.
  const daysLate = dayNumber(localTime(context)) - dayNumber(claimed);
  const isThatDaysPuzzle = daysLate >= -1 && daysLate <= PLAYER_DAYS &&
    await dailyId(context, isoDate(dayNumber(claimed))) === puzzle.id;
  const date = isThatDaysPuzzle ? claimed : await dateOf(context, puzzle);
  return date ? dayNumber(date) : undefined;
}
