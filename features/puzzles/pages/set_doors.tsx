import type { JSX } from "preact";
import { Link } from "../../../components/ui/link.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { puzzleUrl, type SetProgress } from "../sets.ts";
import { SetMarks } from "../today_door.tsx";

/** The three puzzles of a set side by side, each with how it went. */
export function SetDoors(
  { progress: { name, puzzles } }: { progress: SetProgress },
): JSX.Element {
  const t = useWords();
  return (
    <div class="flex flex-wrap gap-1.5">
      {puzzles.map((puzzle, at) => (
        <Link
          href={puzzleUrl(puzzle.id, name)}
          class="button grow basis-20 px-1"
        >
          <SetMarks puzzles={[puzzle]} />
          <span class="sr-only">
            {t(name === "today" ? "puzzles.today" : `lesson.${name}`)}
          </span>
          {t(`puzzle.step.${(["easy", "middle", "hard"] as const)[at]}`)}
        </Link>
      ))}
    </div>
  );
}
