import { numberOfCell } from "../solver/knowledge.ts";
import { BLANK, type Grid, gridOf, SEA, SHIP, withMark } from "./grid.ts";
import { rulesUpTo } from "./levels.ts";
import type { Solitaire } from "./puzzle.ts";
import { firstStep, type Step } from "./step.ts";
import { longWhatIf } from "./what_if.ts";

/**
 * What to tell somebody who is stuck: their mistakes if there are any, and
 * otherwise the simplest next step. `solution` is the solved grid.
 */
export function hintFor(grid: Grid, solution: Grid): Step | undefined {
  const wrong = mistakesIn(grid, solution);
  if (wrong.length > 0) {
    return { kind: "mistake", cells: wrong, mark: BLANK, focus: wrong };
  }
  const step = firstStep(grid, [...rulesUpTo("expert"), longWhatIf]);
  if (step) return step;
  // Only a puzzle that somebody else has made can need a guess.
  const cell = grid.marks.findIndex((mark, at) =>
    mark === BLANK && solution.marks[at] === SHIP
  );
  return cell < 0
    ? undefined
    : { kind: "given-away", cells: [cell], mark: SHIP, focus: [cell] };
}

/** The squares whose marks are wrong. */
export function mistakesIn({ marks }: Grid, solution: Grid): number[] {
  return [...marks.keys()].filter((cell) =>
    marks[cell] !== BLANK && marks[cell] !== solution.marks[cell]
  );
}

/** The grid with ships on the named cells, and water everywhere else. */
export function solvedGrid(puzzle: Solitaire, cells: readonly string[]): Grid {
  const sea = gridOf(puzzle, SEA.repeat(puzzle.size ** 2));
  return withMark(sea, cells.map((it) => numberOfCell(it, puzzle.size)), SHIP);
}

/** Whether exactly the solution's ship squares are marked. Water need not be. */
export function isSolved({ marks }: Grid, solution: Grid): boolean {
  return marks.every((mark, cell) =>
    (mark === SHIP) === (solution.marks[cell] === SHIP)
  );
}
