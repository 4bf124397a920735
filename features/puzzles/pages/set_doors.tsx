import type { JSX } from "preact";
import { Link } from "../../../components/ui/link.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { SetMarks } from "../set_marks.tsx";
import { lessonOf, puzzleUrl, type SetProgress } from "../sets.ts";

/** The three puzzles of a set side by side, each with how it went. */
export function SetDoors(
  { progress: { name, puzzles } }: { progress: SetProgress },
): JSX.Element {
  const t = useWords();
  const lesson = lessonOf(name);
  return (
    <div class="flex flex-wrap gap-1.5">
      {puzzles.map((puzzle, at) => (
        <Link
          href={puzzleUrl(puzzle.id, name)}
          class="button grow gap-1 px-1 text-sm"
        >
          <SetMarks puzzles={[puzzle]} />
          <span class="sr-only">
            {t(lesson ? `lesson.${lesson}` : "puzzles.today")}
          </span>
          {t(`puzzle.step.${(["easy", "middle", "hard"] as const)[at]}`)}
        </Link>
      ))}
    </div>
  );
}
