import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { inRows, isCountable, tallyExactly } from "./count_layouts.ts";
import { estimateTally } from "./estimate.ts";
import { gatherKnowledge, nameOfCell, unknownCells } from "./knowledge.ts";

/** Each cell's chance of holding a ship, given the answers so far. */
export interface Odds {
  /** The likeliest cell not yet fired at, and its chance. */
  cell: string;
  chance: number;
  /** Indexed `[y][x]`; 1 for a cell that has been hit. */
  chances: number[][];
  /** The layouts that are still possible. */
  layouts: number;
  /** False where the figures are estimates. */
  exact: boolean;
}

/**
 * The odds in an unfinished game. The same shots always give the same odds.
 * `isRough` makes estimates quicker, for reviewing a whole game.
 */
export function oddsAfter(
  rules: Rules,
  shots: readonly Shot[],
  isRough = false,
): Odds {
  const knowledge = gatherKnowledge(rules, shots);
  const exact = isCountable(rules);
  const { total, counts } = exact
    ? tallyExactly(knowledge)
    : estimateTally(knowledge, seededRandom(shots.length), isRough);
  const chances = counts.map((count) => total && count / total);
  const likeliest = unknownCells(knowledge)
    .reduce((best, cell) => chances[cell] > chances[best] ? cell : best);
  return {
    cell: nameOfCell(likeliest, rules.size),
    chance: chances[likeliest],
    chances: inRows(chances, rules.size),
    layouts: Math.max(1, Math.round(total)),
    exact,
  };
}
