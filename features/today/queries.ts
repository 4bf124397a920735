import { hasWon } from "@/engine/match/standing.ts";
import { findAims } from "@/features/aim/mod.ts";
import { dailyFleet, hasPlayed, today } from "@/features/daily/mod.ts";
import { puzzlesOn } from "@/features/puzzles/mod.ts";
import { readStreak, type Streak } from "@/features/record/mod.ts";
import { resultOn, type SolitaireResult } from "@/features/solitaire/mod.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How a player's day stands. */
export interface Day {
  date: string;
  streak: Streak;
  /** `shots` is there if the fleet was sunk. */
  hunt: { isDone: boolean; shots?: number; aim?: number };
  solitaire?: SolitaireResult;
  /** Whether each puzzle was solved; undefined while it is still to do. */
  puzzles: (boolean | undefined)[];
}

/** The day's three games, in the order in which they are offered, with their addresses. */
export const DAY_GAMES = {
  hunt: "/daily",
  solitaire: "/solitaire/today",
  puzzles: "/puzzles/today",
} as const;

/** One of those games. */
export type DayGame = keyof typeof DAY_GAMES;

/** The player's day. With `waitsForAim`, a hunt whose aim is not known yet is measured first. */
export async function readDay(
  context: RequestContext,
  waitsForAim: boolean,
): Promise<Day> {
  const date = today(context);
  const [streak, hunt, solitaire, puzzles] = await Promise.all([
    readStreak(context),
    readHunt(context, date, waitsForAim),
    resultOn(context, date),
    puzzlesOn(context, date),
  ]);
  return { date, streak, hunt, solitaire, puzzles };
}

async function readHunt(
  context: RequestContext,
  date: string,
  waitsForAim: boolean,
): Promise<Day["hunt"]> {
  const game = await ifReadable(findAttempt(context, dailyFleet(date)));
  if (!game) return { isDone: await hasPlayed(context, date) };
  const view = viewOf(context, game);
  if (!hasWon(view)) return { isDone: view.phase.is === "over" };
  const aims = await findAims(context, game.id, waitsForAim);
  return {
    isDone: true,
    shots: view.you.shots.length,
    aim: aims?.[0] ?? undefined,
  };
}

/** Whether each of the day's games is done. */
export function doneIn(
  { hunt, solitaire, puzzles }: Day,
): Record<DayGame, boolean> {
  return {
    hunt: hunt.isDone,
    solitaire: solitaire !== undefined,
    puzzles: !puzzles.includes(undefined),
  };
}

/** The first game that is still to do, if any. */
export function nextIn(day: Day): DayGame | undefined {
  const done = doneIn(day);
  return (Object.keys(done) as DayGame[]).find((it) => !done[it]);
}
