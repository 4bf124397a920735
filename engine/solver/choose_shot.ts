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

const SCORERS: Record<Level, Scorer> = {
  easy: easyScores,
  medium: mediumScores,
  hard: (knowledge) => densityScores(knowledge),
  expert: expertScores,
  admiral: admiralScores,
};

// Scores that differ only by rounding are ties.
const TIE = 1 - 1e-9;

/** The computer's next shot, from the rules and the answers so far alone. */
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
  const scores = scorer(knowledge, random);
  const best = cells.reduce((most, cell) => Math.max(most, scores[cell]), 0);
  const cell = pick(cells.filter((it) => scores[it] >= best * TIE), random);
  return nameOfCell(cell, knowledge.rules.size);
}

/** Lets a level, or a scorer, hunt a layout to the end, and gives the shots that it took. */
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
