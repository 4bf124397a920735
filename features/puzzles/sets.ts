// A set is three puzzles, from easy to hard. It belongs to a lesson or to a
// day, and is named after that lesson or date.

import { LESSON_KINDS, type LessonKind } from "@/engine/coach/faults.ts";
import { teaches } from "@/engine/puzzles/exercises.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "@/engine/puzzles/puzzle.ts";
import { BANK, type BankEntry, bankPuzzle } from "@/features/puzzles/bank.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import type { PuzzleRecord } from "@/features/puzzles/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";

/** Where each lesson's exercises are looked for. */
const CANDIDATES: Record<LessonKind, { kinds: PuzzleKind[]; hits: number }> = {
  "no-fit": { kinds: ["sure"], hits: 0 },
  "left-wounded": { kinds: ["sure", "best"], hits: 1 },
  "misread-wounded": { kinds: ["sure", "best"], hits: 2 },
  "too-dense": { kinds: ["space"], hits: 0 },
  "open-water": { kinds: ["best"], hits: 0 },
};
// How far through a lesson's puzzles, sorted by difficulty, each exercise is.
const LESSON_STEPS = [0.03, 0.25, 0.5];
const DAILY_BANDS_FROM = {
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
const exercises = new Map<LessonKind, number[]>();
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

export function puzzlesIn(set: string): number[] {
  const lesson = lessonOf(set);
  if (!lesson) return puzzlesOf(dayNumber(set));
  if (!exercises.has(lesson)) exercises.set(lesson, findExercises(lesson));
  return exercises.get(lesson)!;
}

function findExercises(lesson: LessonKind): number[] {
  const { kinds, hits } = CANDIDATES[lesson];
  const pool = (lesson === "too-dense" ? BANK : FIRST_BANK).filter((it) =>
    kinds.includes(it.kind) && it.hits === hits
  );
  return LESSON_STEPS.map((share) =>
    pool.slice(Math.floor(share * pool.length)).find(({ id }) =>
      teaches(lesson, bankPuzzle(id))
    )!.id
  );
}

/**
 * One player's results in a set. `isSolved` is undefined until an attempt ends.
 */
export interface SetProgress {
  name: string;
  puzzles: { id: number; isSolved?: boolean }[];
}

export function progressIn(
  { seen, solved, cleared = "0" }: PuzzleRecord,
  name: string,
): SetProgress {
  const resultOf = (id: number): boolean | undefined => {
    // A lesson's exercise stays open until it is solved.
    if (lessonOf(name)) {
      return hasId(cleared, id) || hasId(solved, id) || undefined;
    }
    return hasId(seen, id) ? hasId(solved, id) : undefined;
  };
  const puzzles = puzzlesIn(name).map((id) => ({ id, isSolved: resultOf(id) }));
  return { name, puzzles };
}

/**
 * The address of the first puzzle of a set that is still to be done, apart from
 * `current`.
 */
export function nextInSet(
  { name, puzzles }: SetProgress,
  current?: number,
): string | undefined {
  const next = puzzles.find(({ id, isSolved }) =>
    isSolved === undefined && id !== current
  );
  return next && puzzleUrl(next.id, name, lessonOf(name) && "again");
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
