// Without script, the progress on a puzzle travels in its form and its address.

import * as v from "valibot";
import {
  BLANK,
  type Grid,
  gridOf,
  SHIP,
  withMark,
} from "@/engine/solitaire/grid.ts";
import { mistakesIn } from "@/engine/solitaire/hint.ts";
import { aroundShip, fullLine } from "@/engine/solitaire/simple_rules.ts";
import { afterStep, reasonOut, type Step } from "@/engine/solitaire/step.ts";
import { hintJob } from "@/features/solitaire/jobs.ts";
import type { SolitaireScreen } from "@/features/solitaire/pages/use_solitaire.ts";
import { dateOf, type SolitaireView } from "@/features/solitaire/solving.ts";
import { choice, shortText, wholeNumber } from "@/server/http/fields.ts";
import type { RequestContext } from "@/server/services.ts";

/** The fields that carry it. There is no time among them, because the server cannot tell thinking from time away. */
export const ProgressFields = v.object({
  marks: shortText(100),
  hints: wholeNumber(0, 9999),
  action: choice(["check", "hint", "fill"]),
});

type Carried = v.InferOutput<typeof ProgressFields>;

/** The address of a puzzle's page after a press of Check, Hint or "Fill it in". */
export async function addressAfterPress(
  context: RequestContext,
  view: SolitaireView,
  ticked: number[],
  { marks = "", hints = 0, action = "check" }: Carried,
): Promise<{ address: string; grid: Grid }> {
  let grid = withMark(
    gridOf(view.puzzle, marks.replaceAll(SHIP, BLANK)),
    ticked,
    SHIP,
  );
  // Water cannot be ticked, so the obvious water is filled in and no hint is spent on it.
  if (action === "hint" && mistakesIn(grid, view.solution).length === 0) {
    grid = reasonOut(grid, [fullLine, aroundShip]);
  }
  // The step is the one that was explained, whatever has been ticked since.
  const step = action === "fill" &&
    await findHint(context, view, gridOf(view.puzzle, marks));
  if (step) grid = afterStep(grid, step);
  const query = new URLSearchParams({
    marks: grid.marks.join(""),
    hints: String(hints + Number(action === "hint")),
    action,
  });
  return { address: `/solitaire/${view.puzzle.id}?${query}`, grid };
}

/** What the page of a puzzle opens with. */
export async function screenFor(
  context: RequestContext,
  view: SolitaireView,
  { marks = "", hints = 0, action }: Carried,
): Promise<SolitaireScreen> {
  const { puzzle, solution, result, isFirst } = view;
  return {
    id: puzzle.id,
    date: await dateOf(context, puzzle),
    isFirst,
    marks: result ? solution.marks.join("") : marks,
    hints,
    result: result && { seconds: result.seconds, hints: result.hints },
    hint: action === "hint" && !result
      ? await findHint(context, view, gridOf(puzzle, marks))
      : undefined,
    wasChecked: action === "check",
  };
}

function findHint(
  context: RequestContext,
  { solution }: SolitaireView,
  grid: Grid,
): Promise<Step | undefined> {
  return context.services.workers.run(context, hintJob, grid, solution);
}
