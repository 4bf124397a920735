import { typedCell } from "@/engine/match/aim.ts";
import { splitCells } from "@/engine/parse_cell.ts";
import { gridOf, SHIP, withMark } from "@/engine/solitaire/grid.ts";
import { isSolved } from "@/engine/solitaire/hint.ts";
import { keepStreak } from "@/features/record/mod.ts";
import type { SolitaireResult } from "@/features/solitaire/pages/progress.ts";
import type { NamedSolitaire } from "@/features/solitaire/puzzle_id.ts";
import {
  dailyId,
  dateOf,
  type SolitaireView,
} from "@/features/solitaire/queries.ts";
import { addUp, readSolved, solvedTable } from "@/features/solitaire/store.ts";
import { dayNumber, isoDate, PLAYER_DAYS } from "@/server/days.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import { localTime, type RequestContext } from "@/server/services.ts";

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
    if (day !== undefined) await keepStreak(transaction, player, day, "other");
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
