import { huntFor } from "../game.ts";
import type { Layout } from "../placement.ts";
import { pick, type Random, secureRandom } from "../random.ts";
import { resolveRules, type Rules, type RulesId } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { admiralScores } from "./admiral.ts";
import { expertScores } from "./expert.ts";
import {
  gatherKnowledge,
  type Knowledge,
  nameOfCell,
  unknownCells,
} from "./knowledge.ts";
import { densityScores, easyScores, mediumScores } from "./simple_levels.ts";

/** The computer's levels, weakest first. */
export const LEVELS = ["easy", "medium", "hard", "expert", "admiral"] as const;

/** How well the computer plays. */
export type Level = typeof LEVELS[number];

/** Gives each cell a score; the highest is fired at. */
export type Scorer = (knowledge: Knowledge, random: Random) => Float64Array;

export const SCORERS: Record<Level, Scorer> = {
  easy: easyScores,
  medium: mediumScores,
  hard: (knowledge) => densityScores(knowledge),
  expert: expertScores,
  admiral: admiralScores,
};

// Scores that differ only by rounding are ties.
const TIE = 1 - 1e-9;

/**
 * The computer's next shot. It sees only the rules and the shots so far.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { chooseShot } from "@/engine/mod.ts";
 *
 * const cell = chooseShot("hard", "classic", [{ cell: "A1", result: "hit" }]);
 * assert.ok(["A2", "B1"].includes(cell));
 * ```
 */
export function chooseShot(
  level: Level,
  rules: Rules | RulesId,
  shots: readonly Shot[],
  random: Random = secureRandom,
): string {
  if (!LEVELS.includes(level)) {
    throw new RangeError(`Unknown level "${level}": use ${LEVELS.join(", ")}`);
  }
  return bestCell(
    SCORERS[level],
    gatherKnowledge(resolveRules(rules), shots),
    random,
  );
}

function bestCell(
  scorer: Scorer,
  knowledge: Knowledge,
  random: Random,
): string {
  const cells = unknownCells(knowledge);
  if (cells.length === 0) throw new RangeError("No cell is left to fire at");
  return nameOfCell(
    bestOf(cells, scorer(knowledge, random), random),
    knowledge.rules.size,
  );
}

/** One of the cells with the highest score, at random. */
export function bestOf(
  cells: readonly number[],
  scores: Float64Array,
  random: Random,
): number {
  // Answers that no fleet could give leave some scores undefined.
  const scoreOf = (cell: number): number => scores[cell] || 0;
  const best = cells.reduce((most, cell) => Math.max(most, scoreOf(cell)), 0);
  return pick(cells.filter((cell) => scoreOf(cell) >= best * TIE), random);
}

/**
 * Lets a level, or a scorer, hunt a layout to the end, and gives the shots that
 * it took.
 */
export function playOut(
  hunter: Level | Scorer,
  rules: Rules,
  layout: Layout,
  random: Random,
): Shot[] {
  const game = huntFor(rules, layout);
  const scorer = typeof hunter === "string" ? SCORERS[hunter] : hunter;
  while (!game.isOver()) {
    game.shootTarget(
      bestCell(scorer, gatherKnowledge(rules, game.getShots()), random),
    );
  }
  return game.getShots();
}
