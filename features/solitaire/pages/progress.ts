// A player's progress on a puzzle. With script it is kept in their browser, so
// a tap needs no request.

import { withStorage } from "@/browser/storage.ts";
import { type Grid, SHIP } from "@/engine/solitaire/grid.ts";
import { mistakesIn } from "@/engine/solitaire/hint.ts";
import {
  aroundShip,
  endPiece,
  fullLine,
  neededLine,
} from "@/engine/solitaire/simple_rules.ts";
import { firstStep, type Step } from "@/engine/solitaire/step.ts";
import { parseId } from "@/features/solitaire/puzzle_id.ts";

const STORAGE_KEY = "battleship-solitaire";
const UNFINISHED_KEPT = 50;
const OTHERS_KEPT = 10;
const UNDOS_KEPT = 100;

// The first puzzle teaches these, one at a time, as the chance comes up.
const LESSONS = {
  "full-line": fullLine,
  "around": aroundShip,
  "end-piece": endPiece,
  "needed-line": neededLine,
};

/** A step that the first puzzle teaches. */
export type Lesson = Step & { kind: keyof typeof LESSONS };

/** How long a puzzle took, and with how many hints. */
export interface SolitaireResult {
  seconds?: number;
  hints: number;
}

/** Everything that a reload must not lose. */
export interface Progress {
  marks: string;
  /** The marks before each change, oldest first. */
  history: string[];
  /** The marks that Undo has taken back since the latest change, the next to redo last. */
  future?: string[];
  seconds: number;
  hints: number;
  /** The lessons that have been done, and the one on the screen. */
  taught: string[];
  lesson?: Lesson;
  /** The hint on the screen, which has been paid for. */
  hint?: Step;
  /** The day on which it was opened as the day's puzzle. */
  date?: string;
  isSolved?: boolean;
}

type Saved = [id: string, progress: Progress];

/** The progress after a change of marks. A drag is one change, so its later squares `continue` it. */
export function withMarks(
  progress: Progress,
  { marks }: Grid,
  continues = false,
): Progress {
  const next = marks.join("");
  if (next === progress.marks) return progress;
  const history = continues
    ? progress.history
    : [...progress.history, progress.marks].slice(-UNDOS_KEPT);
  return { ...progress, marks: next, history, future: [] };
}

/** The progress before its latest change. */
export function undone(progress: Progress): Progress {
  const { history, future = [], marks } = progress;
  if (history.length === 0) return progress;
  return {
    ...progress,
    lesson: undefined,
    marks: history.at(-1)!,
    history: history.slice(0, -1),
    future: [...future, marks],
  };
}

/** The progress before its latest Undo. */
export function redone(progress: Progress): Progress {
  const { history, future = [], marks } = progress;
  if (future.length === 0) return progress;
  return {
    ...progress,
    marks: future.at(-1)!,
    history: [...history, marks],
    future: future.slice(0, -1),
  };
}

/**
 * Keeps a lesson, with the squares that are left of it, until the player has done
 * its step, whatever else they tap. Then it finds the next, if the board has no mistake.
 */
export function withLesson(
  progress: Progress,
  grid: Grid,
  solution: Grid,
): Progress {
  const { lesson } = progress;
  const cells =
    lesson?.cells.filter((cell) => grid.marks[cell] !== lesson.mark) ?? [];
  if (lesson && cells.length > 0) {
    return { ...progress, lesson: { ...lesson, cells } };
  }
  const taught = lesson ? [...progress.taught, lesson.kind] : progress.taught;
  const untaught = Object.entries(LESSONS).flatMap(([kind, rule]) =>
    taught.includes(kind) ? [] : [rule]
  );
  const next = mistakesIn(grid, solution).length === 0
    ? firstStep(grid, untaught) as Lesson | undefined
    : undefined;
  return { ...progress, lesson: next, taught };
}

/** The squares of a hint that the player has still to mark, or to put right. */
export function leftOfHint(
  { kind, cells, mark }: Step,
  grid: Grid,
  solution: Grid,
): number[] {
  const mistakes = mistakesIn(grid, solution);
  return cells.filter((cell) =>
    kind === "mistake" ? mistakes.includes(cell) : grid.marks[cell] !== mark
  );
}

/** What this browser has kept of a puzzle. */
export function loadProgress(id: string): Progress | undefined {
  return loadAll().find(([it]) => it === id)?.[1];
}

/** Keeps the progress on a puzzle. One that was only looked at or is solved never pushes out an unfinished one. */
export function saveProgress(id: string, progress: Progress): void {
  const all: Saved[] = [
    [id, progress],
    ...loadAll().filter(([it]) => it !== id),
  ];
  const kept = [
    ...all.filter(isUnfinished).slice(0, UNFINISHED_KEPT),
    ...all.filter((it) =>
      !isUnfinished(it) && (it[1].date || it[1].isSolved || it[0] === id)
    )
      .slice(0, OTHERS_KEPT),
  ];
  withStorage((it) => it.setItem(STORAGE_KEY, JSON.stringify(kept)));
}

/** The id of the latest other puzzle that was begun and not solved. */
export function unfinishedBesides(id: string): string | undefined {
  return loadAll().find((it) => it[0] !== id && isUnfinished(it))?.[0];
}

function isUnfinished(
  [id, { history, future = [], hints, marks, isSolved }]: Saved,
): boolean {
  if (history.length + future.length + hints === 0) return false;
  // Release 2.2 did not note a solving, so a full fleet of marks stands for one.
  const shipSquares = (): number =>
    parseId(id)!.ships.reduce((sum, it) => sum + it);
  return !(isSolved ?? marks.split(SHIP).length > shipSquares());
}

/** Whether this browser has been through the first puzzle's lessons, or has had no need of them. */
export function hasBeenTaught(): boolean {
  return loadAll().some(([, { isSolved, taught }]) =>
    isSolved || Object.keys(LESSONS).every((it) => taught.includes(it))
  );
}

function loadAll(): Saved[] {
  return withStorage((it) => JSON.parse(it.getItem(STORAGE_KEY) ?? "[]")) ?? [];
}
