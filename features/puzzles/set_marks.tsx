import type { JSX } from "preact";
import { useWords } from "../../components/ui/words.ts";
import type { SetProgress } from "./sets.ts";

const MARKS = { solved: "●", failed: "×", open: "○" };

/** How a puzzle's first attempt went, in a word. */
export function resultOf(
  { isSolved }: { isSolved?: boolean },
): keyof typeof MARKS {
  return isSolved === undefined ? "open" : isSolved ? "solved" : "failed";
}

/** A mark for each puzzle of a set. */
export function SetMarks(
  { puzzles }: Pick<SetProgress, "puzzles">,
): JSX.Element {
  const t = useWords();
  const results = puzzles.map(resultOf);
  return (
    <span
      role="img"
      aria-label={t.list(results.map((it) => t(`puzzle.${it}`)))}
      class="shrink-0 text-lg/none text-accent"
    >
      {results.map((it) => MARKS[it]).join("")}
    </span>
  );
}
