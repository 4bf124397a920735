// Puzzles that come in threes, easy to hard.

import { LESSON_KINDS, type LessonKind } from "../../engine/coach/faults.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "../../engine/puzzles/puzzle.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Visit } from "../../server/services.ts";
import { today } from "../daily/board.ts";
import { BANK, type BankEntry } from "./bank.ts";
import { hasId } from "./id_set.ts";
import type { Solver } from "./storage.ts";

/** The names of the sets: today's, and one for each lesson. */
export const SET_NAMES = ["today", ...LESSON_KINDS] as const;

/** One of those. */
export type SetName = typeof SET_NAMES[number];

/** What makes a puzzle an exercise in each lesson. */
const THEMES: Record<LessonKind, (entry: BankEntry) => boolean> = {
  "no-fit": ({ kind, hits }) => kind === "sure" && hits === 0,
  "left-wounded": ({ kind, hits }) => kind !== "corner" && hits === 1,
  "misread-wounded": ({ kind, hits }) => kind !== "corner" && hits === 2,
  "too-dense": ({ kind, hits }) => kind === "corner" && hits === 0,
  "open-water": ({ kind, hits }) => kind === "best" && hits === 0,
};

// Where in its kind, from easiest to hardest, each of three puzzles is taken.
const LESSON_STEPS = [0.03, 0.25, 0.5];
const TODAYS_BANDS: Record<PuzzleKind, [from: number, to: number]> = {
  sure: [0.15, 0.55],
  best: [0.3, 0.7],
  corner: [0.5, 0.95],
};

const ofKind = Object.groupBy(BANK, ({ kind }) => kind) as Record<
  PuzzleKind,
  BankEntry[]
>;

/** A newcomer's first puzzles: two of the easiest of each kind. */
export const FIRST_STEPS: readonly number[] = PUZZLE_KINDS.flatMap((kind) =>
  [0, 0.02].map((share) => idAt(ofKind[kind], share))
);

/** The three puzzles of a date, one of each kind. */
export function puzzlesOf(date: string): number[] {
  const random = seededRandom(`three ${date}`);
  return PUZZLE_KINDS.map((kind) => {
    const [from, to] = TODAYS_BANDS[kind];
    return idAt(ofKind[kind], from + random() * (to - from));
  });
}

/** The three puzzles of a set. */
export function puzzlesIn(visit: Visit, name: SetName): number[] {
  if (name === "today") return puzzlesOf(today(visit));
  const themed = BANK.filter(THEMES[name]);
  return LESSON_STEPS.map((share) => idAt(themed, share));
}

/**
 * A set as one player has done it. `isSolved` is undefined until a first
 * attempt has ended.
 */
export interface SetProgress {
  name: SetName;
  puzzles: { id: number; isSolved?: boolean }[];
}

/** How far a player is with a set. */
export function progressIn(
  visit: Visit,
  { seen, solved }: Solver,
  name: SetName,
): SetProgress {
  const puzzles = puzzlesIn(visit, name).map((id) => ({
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

/** A puzzle's address, as part of a set or alone. */
export function puzzleUrl(id: number, set?: SetName): string {
  return `/puzzles/${id}${set ? `?set=${set}` : ""}`;
}

function idAt(entries: BankEntry[], share: number): number {
  return entries[Math.floor(share * entries.length)].id;
}
