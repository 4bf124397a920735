import assert from "node:assert/strict";
import { gridOf } from "@/engine/solitaire/grid.ts";
import {
  hintFor,
  isSolved,
  mistakesIn,
  solvedGrid,
} from "@/engine/solitaire/hint.ts";
import type { Solitaire } from "@/engine/solitaire/puzzle.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import { afterStep } from "@/engine/solitaire/step.ts";

/** The kinds of the hints that finish a puzzle. Each is checked against the only solution. */
export function hintsToFinish(puzzle: Solitaire): string[] {
  const solutions = solveSolitaire(puzzle);
  assert.equal(solutions.length, 1);
  const solution = solvedGrid(puzzle, solutions[0]);
  const kinds = [];
  for (let grid = gridOf(puzzle); !isSolved(grid, solution);) {
    const step = hintFor(grid, solution)!;
    grid = afterStep(grid, step);
    assert.deepEqual(mistakesIn(grid, solution), [], step.kind);
    kinds.push(step.kind);
  }
  return kinds;
}

/** The fields of the right answer to a puzzle. */
export function rightAnswer(puzzle: Solitaire): { cells: string } {
  return { cells: solveSolitaire(puzzle)[0].join(" ") };
}
