import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";
import type { SetProgress } from "@/features/puzzles/sets.ts";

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
