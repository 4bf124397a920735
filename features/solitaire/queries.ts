import type { Grid } from "@/engine/solitaire/grid.ts";
import { solvedGrid } from "@/engine/solitaire/hint.ts";
import type { SolitaireLevel } from "@/engine/solitaire/levels.ts";
import { dailyJob, solveJob } from "@/features/solitaire/jobs.ts";
import type { SolitaireResult } from "@/features/solitaire/pages/progress.ts";
import {
  levelOn,
  type NamedSolitaire,
  parseId,
} from "@/features/solitaire/puzzle_id.ts";
import { readSolved } from "@/features/solitaire/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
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

/** A puzzle as JSON. */
export function solitaireJson({ puzzle, result }: SolitaireView): object {
  return { ...puzzle, solved: result !== undefined };
}
