import { minutesAndSeconds } from "@/browser/minutes_and_seconds.ts";
import type { Status } from "@/browser/update.ts";
import { rowLetter } from "@/engine/cell.ts";
import { customRules } from "@/engine/custom_rules.ts";
import { type Grid, needOf } from "@/engine/solitaire/grid.ts";
import type { Solitaire } from "@/engine/solitaire/puzzle.ts";
import type { Step } from "@/engine/solitaire/step.ts";
import { nameOfCell } from "@/engine/solver/knowledge.ts";
import type { SolitaireResult } from "@/features/solitaire/pages/progress.ts";
import type { SolitaireState } from "@/features/solitaire/pages/use_solitaire.ts";
import type { Translator } from "@/messages/translator.ts";

/** The messages that a Solitaire needs in the browser. */
export const SOLITAIRE_PHRASES = [
  "solitaire.",
  "ship.",
  "fleet.hidden",
  "controls.hint",
  "controls.more",
  "today.title",
];

/** The status line of a puzzle. */
export function solitaireStatus(
  t: Translator,
  state: SolitaireState,
  wasChecked?: boolean,
): Status {
  const { grid, hint, lesson, result, controls, puzzle } = state;
  if (result) {
    return {
      headline: t("solitaire.solved"),
      detail: resultText(t, result),
      tone: "hit",
    };
  }
  if (hint) {
    return {
      headline: hintHeadline(t, puzzle, hint),
      detail: t.fill(`solitaire.why.${hint.kind}`, {
        length: hint.length ?? 0,
      }),
      aside: whereText(t, grid, hint.focus, hint.line),
    };
  }
  if (lesson) {
    return {
      headline: t(`solitaire.teach.${lesson.kind}`),
      detail: t(`solitaire.teach.${lesson.kind}.how`),
      aside: whereText(t, grid, lesson.cells, lesson.line),
    };
  }
  if (grid.lines.every((_, line) => needOf(grid, line) === 0)) {
    return {
      headline: t("solitaire.notYet"),
      detail: t("solitaire.wrongFleet"),
    };
  }
  return {
    headline: t(
      wasChecked && !controls ? "solitaire.notYet" : "solitaire.title",
    ),
    detail: t("solitaire.task"),
  };
}

function hintHeadline(
  t: Translator,
  { size, ships }: Solitaire,
  { kind, line, length }: Step,
): string {
  if (kind === "mistake") return t("solitaire.look.mistake");
  if (line !== undefined) {
    return t(line < size ? "solitaire.look.row" : "solitaire.look.column");
  }
  const ship = customRules(size, ships, false).fleet.find((it) =>
    it.length === length
  );
  return ship
    ? t("solitaire.look.ship", { ship: ship.name })
    : t("solitaire.look.squares");
}

/** How a puzzle went, such as "Time 3:12. No hints." */
export function resultText(
  t: Translator,
  { seconds, hints: count }: SolitaireResult,
): string {
  return t.sentences(
    seconds !== undefined &&
      t("solitaire.time", { time: minutesAndSeconds(seconds) }),
    count === 0 ? t("solitaire.noHints") : t("solitaire.hints", { count }),
  );
}

/** A line in words, such as "Row B". */
export function lineName(
  t: Translator,
  { puzzle: { size } }: Grid,
  line: number,
): string {
  return line < size
    ? t("solitaire.row", { row: t.cell(rowLetter(line)) })
    : t("solitaire.column", { column: line - size + 1 });
}

/** For screen readers, the line and the squares that others see in gold. */
function whereText(
  t: Translator,
  grid: Grid,
  cells: number[],
  line?: number,
): string {
  const names = cells.map((cell) => t.cell(nameOfCell(cell, grid.puzzle.size)));
  return t.list([
    ...line === undefined ? [] : [lineName(t, grid, line)],
    ...names,
  ]);
}
