import type { JSX } from "preact";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import {
  lessonOf,
  puzzleUrl,
  type SetProgress,
} from "@/features/puzzles/sets.ts";

const SYMBOLS = { solved: "●", failed: "×", open: "○" };

/** How a puzzle's first attempt went, in a word. */
export function resultOf(
  { isSolved }: { isSolved?: boolean },
): keyof typeof SYMBOLS {
  return isSolved === undefined ? "open" : isSolved ? "solved" : "failed";
}

/** A symbol for each puzzle of a set: solved, missed or still to do. */
export function SetSymbols(
  { puzzles }: Pick<SetProgress, "puzzles">,
): JSX.Element {
  const t = useTranslator();
  const results = puzzles.map(resultOf);
  return (
    <span
      role="img"
      aria-label={t.list(results.map((it) => t(`puzzle.${it}`)))}
      class="shrink-0 text-lg/none text-accent"
    >
      {results.map((it) => SYMBOLS[it]).join("")}
    </span>
  );
}

/** The three puzzles of a set side by side, each with how it went. */
export function SetLinks(
  { progress: { name, puzzles } }: { progress: SetProgress },
): JSX.Element {
  const t = useTranslator();
  const lesson = lessonOf(name);
  return (
    <div class="flex flex-wrap gap-1.5">
      {puzzles.map((puzzle, at) => (
        <Link
          href={puzzleUrl(puzzle.id, name, lesson && "again")}
          class="button grow gap-1 px-1 text-sm"
        >
          <SetSymbols puzzles={[puzzle]} />
          <span class="sr-only">
            {t(lesson ? `lesson.${lesson}` : "puzzles.today")}
          </span>
          {t(`puzzle.step.${(["easy", "middle", "hard"] as const)[at]}`)}
        </Link>
      ))}
    </div>
  );
}
