import type { Status } from "@/browser/update.ts";
import { Cornering } from "@/engine/puzzles/corner.ts";
import { numberOfCell } from "@/engine/solver/knowledge.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import type { PuzzleView } from "@/features/puzzles/attempts.ts";
import type { Translator } from "@/messages/translator.ts";

/** What a puzzle asks, and once it has ended, why the answer is what it is. */
export function puzzleStatus(t: Translator, view: PuzzleView): Status {
  const {
    puzzle: { kind },
    attempt: { solved, solution, shots, missesLeft },
    cells,
    isShown,
  } = view;
  const cell = cells.at(-1);
  if (solved === null) {
    const allowance = missesLeft
      ? t(cell ? "puzzle.corner.more" : "puzzle.corner.misses", {
        count: missesLeft,
      })
      : t("puzzle.corner.none");
    if (kind !== "corner") {
      return {
        headline: t(`puzzle.${kind}`),
        detail: t(`puzzle.${kind}.task`),
      };
    }
    if (!cell) return { headline: t("puzzle.corner"), detail: allowance };
    const isMiss = shots.at(-1)!.result === "miss";
    return {
      headline: t(isMiss ? "puzzle.missAt" : "puzzle.hitAt", { cell }),
      detail: allowance,
      tone: isMiss ? undefined : "hit",
    };
  }
  if (solved) {
    return {
      headline: kind === "corner"
        ? t("puzzle.cornered")
        : t("puzzle.right", { cell: cell! }),
      detail: whyRight(t, view, cells[0]),
      tone: "hit",
    };
  }
  const right = maxBy(
    solution.answers,
    (it) => solution.counts[numberOfCell(it, view.puzzle.rules.size)],
  );
  return {
    headline: isShown
      ? t("puzzle.shown", { cell: right })
      : t("puzzle.wrong", { cell: cell! }),
    detail: t.sentences(
      !isShown && t("puzzle.better", { cell: right }),
      whyRight(t, view, right),
    ),
  };
}

/** What was wrong with the cell that ended an attempt. */
export function whyWrong(t: Translator, view: PuzzleView): string | undefined {
  const {
    puzzle: { kind, rules },
    attempt: { solved, solution: { places, counts, answers } },
    cells,
    isShown,
  } = view;
  if (solved !== false || isShown) return undefined;
  const cell = cells.at(-1)!;
  const number = numberOfCell(cell, rules.size);
  if (counts[number] === 0) return t("puzzle.why.nowhere", { cell });
  const count = counts[number];
  if (kind === "space") return t("puzzle.why.room", { cell, count });
  if (kind !== "corner") {
    return t("puzzle.why.some", { cell, count, total: places.length });
  }
  // A square can rule out as many places as the right one, but leave a worse
  // rest.
  const right = Math.max(
    ...answers.map((it) => counts[numberOfCell(it, rules.size)]),
  );
  return count < right
    ? t("puzzle.why.fewer", { cell, count })
    : t("puzzle.why.forced", {
      cell,
      count: new Cornering(places).answer(number).misses,
    });
}

function whyRight(
  t: Translator,
  { puzzle: { kind, rules }, attempt: { solution } }: PuzzleView,
  cell: string,
): string {
  const { places: { length: total }, counts } = solution;
  const count = counts[numberOfCell(cell, rules.size)];
  if (kind === "space") return t("puzzle.why.room", { cell, count });
  // This can happen in a corner puzzle, after several shots.
  if (total === 1) return t("puzzle.why.only", { cell });
  if (count === total) {
    return count === 2
      ? t("puzzle.why.both", { cell })
      : t("puzzle.why.all", { cell, count });
  }
  return kind === "corner"
    ? t("puzzle.why.corner", { cell, count, total })
    : t("puzzle.why.some", { cell, count, total });
}
