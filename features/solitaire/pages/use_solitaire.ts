import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { listen } from "@/browser/listen.ts";
import {
  keepOfflinePage,
  sendUnsent,
  sendWhenOnline,
} from "@/browser/offline.ts";
import { hasOwnerChanged } from "@/browser/storage.ts";
import { shareTimeZone } from "@/browser/time_zone.ts";
import {
  type Grid,
  gridOf,
  type Mark,
  SHIP,
  withMark,
} from "@/engine/solitaire/grid.ts";
import {
  hintFor,
  isSolved,
  mistakesIn,
  solvedGrid,
} from "@/engine/solitaire/hint.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import type { Step } from "@/engine/solitaire/step.ts";
import { nameOfCell } from "@/engine/solver/knowledge.ts";
import {
  leftOfHint,
  type Lesson,
  loadProgress,
  type Progress,
  redone,
  saveProgress,
  type SolitaireResult,
  undone,
  unfinishedBesides,
  withLesson,
  withMarks,
} from "@/features/solitaire/pages/progress.ts";
import {
  type NamedSolitaire,
  parseId,
} from "@/features/solitaire/puzzle_id.ts";

/** What a puzzle's page opens with. */
export interface SolitaireScreen {
  id: string;
  /** Set if this is the puzzle of the day. */
  date?: string;
  /** Whether the player has yet to solve any Solitaire. */
  isFirst: boolean;
  result?: SolitaireResult;
  /** The rest is how things stand for a player without script. */
  marks?: string;
  hints?: number;
  hint?: Step;
  wasChecked?: boolean;
}

/** A puzzle as it stands. */
export interface SolitaireState {
  puzzle: NamedSolitaire;
  grid: Grid;
  hint?: Step;
  lesson?: Lesson;
  result?: SolitaireResult;
  /** Absent until script has taken over. */
  controls?: Controls;
}

/** What a player with script can do. */
export interface Controls {
  /**
   * Says whether that changed anything. A drag that has marked something already
   * gives the grid that it began on, and so replaces its own earlier run.
   */
  mark(cells: readonly number[], mark: Mark, beforeDrag?: Grid): boolean;
  undo(): void;
  canUndo: boolean;
  redo(): void;
  canRedo: boolean;
  /** The id of another puzzle that is unfinished. */
  unfinished?: string;
  /** Shows a hint's reason, or if one is showing, makes its step. */
  pressHint(): void;
}

/** Plays a puzzle in the browser. On the server it only gives the state that the screen describes. */
export function useSolitaire(screen: SolitaireScreen): SolitaireState {
  const { id } = screen;
  const puzzle = useMemo(() => parseId(id)!, [id]);
  const progress = useSignal<Progress | undefined>(undefined);
  const isLive = progress.value !== undefined;
  const solution = useMemo(
    () => isLive ? solvedGrid(puzzle, solveSolitaire(puzzle, 1)[0]) : undefined,
    [isLive],
  );
  const unfinished = useMemo(() => isLive ? unfinishedBesides(id) : undefined, [
    isLive,
  ]);
  const grid = gridOf(puzzle, progress.value?.marks ?? screen.marks);
  const isDone = solution !== undefined && isSolved(grid, solution);

  useEffect(() => {
    keepOfflinePage();
    shareTimeZone();
    void sendUnsent();
    const saved = loadProgress(id);
    if (screen.result) {
      return saved && saveProgress(id, { ...saved, isSolved: true });
    }
    progress.value = {
      marks: grid.marks.join(""),
      history: [],
      seconds: 0,
      hints: screen.hints ?? 0,
      hint: screen.hint,
      taught: [],
      ...saved,
      date: screen.date ?? saved?.date,
    };
    return listen({ online: sendUnsent });
  }, []);
  useEffect(() => {
    if (!solution) return;
    change(progress.peek()!);
    if (isDone) return sendResult(id, solution, progress.peek()!);
    const timer = setInterval(countSecond, 1000);
    return () => clearInterval(timer);
  }, [solution, isDone]);

  function keep(next: Progress): void {
    saveProgress(id, progress.value = next);
  }

  /** Only the tab that is on the screen counts, and it goes on from what another tab has done. */
  function countSecond(): void {
    if (hasOwnerChanged()) return location.reload();
    const latest = loadProgress(id) ?? progress.peek()!;
    if (!document.hidden) keep({ ...latest, seconds: latest.seconds + 1 });
  }

  function change(next: Progress): void {
    const marked = gridOf(puzzle, next.marks);
    const isHintOpen = next.hint &&
      leftOfHint(next.hint, marked, solution!).length > 0;
    keep({
      ...screen.isFirst
        ? withLesson(next, marked, solution!)
        : { ...next, lesson: undefined },
      hint: isHintOpen ? next.hint : undefined,
      isSolved: isSolved(marked, solution!),
    });
  }

  function mark(
    cells: readonly number[],
    mark: Mark,
    beforeDrag?: Grid,
  ): boolean {
    const now = progress.peek()!;
    const before = gridOf(puzzle, now.marks);
    if (!isSolved(before, solution!)) {
      change(
        withMarks(
          now,
          withMark(beforeDrag ?? before, cells, mark),
          !!beforeDrag,
        ),
      );
    }
    return progress.peek()!.marks !== now.marks;
  }

  function pressHint(): void {
    const now = progress.peek()!;
    if (now.hint) {
      return void mark(leftOfHint(now.hint, grid, solution!), now.hint.mark);
    }
    // While a lesson is showing, the hint is for that same step.
    const isLessonSound = now.lesson &&
      mistakesIn(grid, solution!).length === 0;
    const hint = isLessonSound
      ? { ...now.lesson!, focus: now.lesson!.cells }
      : hintFor(grid, solution!);
    keep({ ...now, hint, hints: now.hints + 1 });
  }

  if (!progress.value || !solution) {
    return { puzzle, grid, hint: screen.hint, result: screen.result };
  }
  const { seconds, hints, hint, lesson, history, future = [] } = progress.value;
  if (isDone) return { puzzle, grid: solution, result: { seconds, hints } };
  const undo = (): void => change(undone(progress.peek()!));
  return {
    puzzle,
    grid,
    hint,
    lesson,
    controls: {
      mark,
      undo,
      canUndo: history.length > 0,
      redo: () => change(redone(progress.peek()!)),
      canRedo: future.length > 0,
      pressHint,
      unfinished,
    },
  };
}

function sendResult(
  id: string,
  { marks, puzzle }: Grid,
  { seconds, hints, date = "" }: Progress,
): void {
  const cells = marks.flatMap((mark, cell) =>
    mark === SHIP ? [nameOfCell(cell, puzzle.size)] : []
  );
  void sendWhenOnline(`/solitaire/${id}`, {
    cells: cells.join(" "),
    seconds: String(seconds),
    hints: String(hints),
    date,
  });
}
