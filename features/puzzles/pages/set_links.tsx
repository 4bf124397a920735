import type { JSX } from "preact";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { SetSymbols } from "@/features/puzzles/set_symbols.tsx";
import {
  lessonOf,
  puzzleUrl,
  type SetProgress,
} from "@/features/puzzles/sets.ts";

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
