import {
  longestRun,
  noRoom,
  onlyPlace,
  unavoidableSquare,
} from "./fleet_rules.ts";
import { BLANK, gridOf } from "./grid.ts";
import type { Solitaire } from "./puzzle.ts";
import { SIMPLE_RULES } from "./simple_rules.ts";
import { reasonOut, type Rule } from "./step.ts";
import { shortWhatIf } from "./what_if.ts";

/** The levels of Solitaire, easiest first. */
export const SOLITAIRE_LEVELS = ["easy", "medium", "hard", "expert"] as const;

export type SolitaireLevel = typeof SOLITAIRE_LEVELS[number];

export const LEVEL_FLEETS: Record<
  SolitaireLevel,
  Pick<Solitaire, "size" | "ships">
> = {
  easy: { size: 6, ships: [3, 2, 2, 1, 1, 1] },
  medium: { size: 8, ships: [4, 3, 2, 2, 1, 1, 1] },
  hard: { size: 9, ships: [4, 3, 3, 2, 2, 1, 1, 1] },
  expert: { size: 10, ships: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
};

// The ways of reasoning that each level adds.
const NEW_RULES: Rule[][] = [SIMPLE_RULES, [longestRun, onlyPlace], [
  unavoidableSquare,
  noRoom,
], [shortWhatIf]];

/** The ways of reasoning that a level's puzzles may need. */
export function rulesUpTo(level: SolitaireLevel): Rule[] {
  return NEW_RULES.slice(0, SOLITAIRE_LEVELS.indexOf(level) + 1).flat();
}

/** The lowest level whose steps finish a puzzle, if any do. */
export function gradeSolitaire(puzzle: Solitaire): SolitaireLevel | undefined {
  let grid = gridOf(puzzle);
  return SOLITAIRE_LEVELS.find((level) => {
    grid = reasonOut(grid, rulesUpTo(level));
    return !grid.marks.includes(BLANK);
  });
}
