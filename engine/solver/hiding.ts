import { type Layout, randomLayout } from "../placement.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { beliefInEdgeBias } from "./admiral.ts";
import { playOut, type Scorer } from "./choose_shot.ts";
import { expertScores } from "./expert.ts";
import { fleetExposure, openingChances } from "./exposure.ts";
import { maxBy } from "./max_by.ts";

const TRIALS = 6;
const RIVAL_EDGE_BIAS = 2.5;
// Most people hunt more like the expert level than like the edge hunter.
const EXPERT_WEIGHT = 1.5;

/**
 * Hides the Admiral's fleet. Always using the edges could be exploited. So it
 * draws a few fleets, plays each as the expert level and as a hunter who tries
 * the edges first, and keeps the fleet that took them the most shots.
 */
export function hideWell(rules: Rules, random: Random): Layout {
  const opening = openingChances(rules);
  const belief = beliefInEdgeBias(rules, RIVAL_EDGE_BIAS);
  const rival: Scorer = (knowledge, random) =>
    expertScores(knowledge, random, belief);
  const draw = (): Layout => randomLayout(rules, random);
  const trials = Array.from(
    { length: TRIALS },
    () =>
      maxBy(
        [draw(), draw()],
        (layout) => -fleetExposure(rules, layout, opening),
      ),
  );
  return maxBy(
    trials,
    (layout) =>
      EXPERT_WEIGHT * playOut("expert", rules, layout, random).length +
      playOut(rival, rules, layout, random).length,
  );
}
