// A set is three puzzles, from easy to hard. It belongs to a lesson or to a
// day, and is named after that lesson or date.

import { LESSON_KINDS, type LessonKind } from "@/engine/coach/faults.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "@/engine/puzzles/puzzle.ts";
import { BANK, type BankEntry } from "@/features/puzzles/bank.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import type { PuzzleRecord } from "@/features/puzzles/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";

/** What makes a puzzle an exercise in each lesson. */
const THEMES: Record<LessonKind, (entry: BankEntry) => boolean> = {
  "no-fit": ({ kind, hits }) => kind === "sure" && hits === 0,
  "left-wounded": ({ kind, hits }) => kind !== "corner" && hits === 1,
  "misread-wounded": ({ kind, hits }) => kind !== "corner" && hits === 2,
  "too-dense": ({ kind, hits }) => kind === "corner" && hits === 0,
  "open-water": ({ kind, hits }) => kind === "best" && hits === 0,
};

// How far through a lesson's puzzles, sorted by difficulty, each exercise is.
const LESSON_STEPS = [0.03, 0.25, 0.5];
const DAILY_BANDS_FROM: Record<PuzzleKind, number> = {
  sure: 0.15,
  best: 0.35,
  corner: 0.5,
};
// A day's puzzle is taken from a band of this many, in steps of DAILY_STEP. The
// number is prime, so every puzzle of the band is used before any repeats.
const DAILY_CYCLE = 499;
const DAILY_STEP = 191;

// Sets use only these puzzles, so that they do not change when the bank grows.
const FIRST_BANK = BANK.filter(({ id }) => id <= 3600);
const ofKind = Object.groupBy(FIRST_BANK, ({ kind }) => kind) as Record<
  PuzzleKind,
  BankEntry[]
>;

/** A newcomer's first puzzles: two of the easiest of each kind. */
export const FIRST_STEPS: readonly number[] = PUZZLE_KINDS.flatMap((kind) =>
  [0, 0.02].map((share) => idAt(ofKind[kind], share))
);

/** The three puzzles of a day, one of each kind. */
export function puzzlesOf(day: number): number[] {
  return PUZZLE_KINDS.map((kind) =>
    idAt(ofKind[kind], DAILY_BANDS_FROM[kind], day * DAILY_STEP % DAILY_CYCLE)
  );
}

/** The lesson that a set is named after, if it is not a day's. */
export function lessonOf(set?: string): LessonKind | undefined {
  return LESSON_KINDS.find((it) => it === set);
}

/**
 * Whether a date's puzzles can be played: it is today or yesterday somewhere.
 */
export function isCurrentDate(
  { services }: RequestContext,
  date: string,
): boolean {
  return [-2, -1, 0, 1].some((days) =>
    isoDate(dayNumber(services.now()) + days) === date
  );
}

/** The three puzzles of a set. */
export function puzzlesIn(set: string): number[] {
  const lesson = lessonOf(set);
  if (!lesson) return puzzlesOf(dayNumber(set));
  const themed = FIRST_BANK.filter(THEMES[lesson]);
  return LESSON_STEPS.map((share) => idAt(themed, share));
}

/**
 * One player's results in a set. `isSolved` is undefined until an attempt ends.
 */
export interface SetProgress {
  name: string;
  puzzles: { id: number; isSolved?: boolean }[];
}

/** How far a player is with a set. */
export function progressIn(
  { seen, solved }: PuzzleRecord,
  name: string,
): SetProgress {
  const puzzles = puzzlesIn(name).map((id) => ({
    id,
    isSolved: hasId(seen, id) ? hasId(solved, id) : undefined,
  }));
  return { name, puzzles };
}

/** The first puzzle of a set that is still to be done, as an address. */
export function nextInSet({ name, puzzles }: SetProgress): string | undefined {
  const next = puzzles.find(({ isSolved }) => isSolved === undefined);
  return next && puzzleUrl(next.id, name);
}

/**
 * A puzzle's address, as part of a set or alone; perhaps to try it `again`, or
 * to see `why`.
 */
export function puzzleUrl(
  id: number,
  set?: string,
  way?: "again" | "why",
): string {
  const query = [set && `set=${set}`, way].filter(Boolean).join("&");
  return `/puzzles/${id}${query && `?${query}`}`;
}

function idAt(entries: BankEntry[], share: number, after = 0): number {
  return entries[Math.floor(share * entries.length) + after].id;
}
