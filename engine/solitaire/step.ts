import { type Grid, type Mark, withMark } from "./grid.ts";

/** One piece of reasoning: some squares must be water, or must be ships. */
export interface Step {
  kind: StepKind;
  cells: number[];
  mark: Mark;
  /** The squares to look at, to follow the reason. */
  focus: number[];
  /** The line or the length of ship that the reason is about, if any. */
  line?: number;
  length?: number;
}

/** The reasons, from the simplest. docs/solitaire.md says which level uses which. */
export type StepKind =
  | "mistake"
  | "full-line"
  | "end-piece"
  | "middle-piece"
  | "around"
  | "needed-line"
  | "longest-run"
  | "only-place"
  | "shared-square"
  | "touched-square"
  | "no-room"
  | "crowded-line"
  | "if-ship"
  | "if-water"
  | "if-ship-fleet"
  | "if-water-fleet"
  | "given-away";

/** A way of reasoning, which finds its next step if there is one. */
export type Rule = (grid: Grid) => Step | undefined;

export function firstStep(
  grid: Grid,
  rules: readonly Rule[],
): Step | undefined {
  for (const rule of rules) {
    const step = rule(grid);
    if (step) return step;
  }
}

export function afterStep(grid: Grid, { cells, mark }: Step): Grid {
  return withMark(grid, cells, mark);
}

/** The grid after every step that these rules can make. */
export function reasonOut(grid: Grid, rules: readonly Rule[]): Grid {
  for (let step; (step = firstStep(grid, rules));) grid = afterStep(grid, step);
  return grid;
}
