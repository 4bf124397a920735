// The Admiral level. The expert level assumes a random fleet, so it does badly
// against one hidden along the edges. The Admiral hunts in the same way, but
// infers from each result what style of hiding it is up against.

import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { allBerths, type Belief, possibleBerths } from "./berths.ts";
import { expertScores } from "./expert.ts";
import { exposureOf, openingChances } from "./exposure.ts";
import type { Knowledge } from "./knowledge.ts";

/**
 * The styles of hiding that the Admiral considers, with their prior
 * probabilities. A style picks a position in proportion to its exposure (see
 * exposure.ts) to the power −`edgeBias`. docs/solver.md covers the tuning.
 */
const HIDERS = [
  { edgeBias: -2, share: 0.08 },
  { edgeBias: 0, share: 0.55 },
  { edgeBias: 2, share: 0.29 },
  { edgeBias: 4, share: 0.08 },
];

/** How one style of hiding places a ship of one length. */
interface Habit {
  /** The relative likelihood of each berth, by its index. Their mean is 1. */
  weights: Float64Array;
  weightOf(cells: readonly number[]): number;
}

const habitsKept = new Map<string, Habit[]>();
const MOST_HABITS_KEPT = 100;

export function admiralScores(
  knowledge: Knowledge,
  random: Random,
): Float64Array {
  return expertScores(knowledge, random, beliefAfter(knowledge));
}

/** The belief of a hunter who is certain of the style of hiding. */
export function beliefInEdgeBias(rules: Rules, edgeBias: number): Belief {
  const habits = habitsOf(rules, edgeBias);
  return ({ cells, index }) => habits[cells.length].weights[index];
}

/** Weighs the styles by Bayes' rule, treating the ships as independent. */
function beliefAfter(knowledge: Knowledge): Belief {
  const { rules, afloat, wrecks } = knowledge;
  const berths = possibleBerths(knowledge);
  const hiders = HIDERS.map(({ edgeBias, share }) => {
    const habits = habitsOf(rules, edgeBias);
    const room = afloat.map(({ length }, ship) =>
      berths[ship].reduce(
        (sum, { index }) => sum + habits[length].weights[index],
        0,
      )
    );
    const sunk = wrecks.map((cells) => habits[cells.length].weightOf(cells));
    return {
      habits,
      room,
      odds: [...room, ...sunk].reduce((a, b) => a * b, share),
    };
  });
  const total = hiders.reduce((sum, { odds }) => sum + odds, 0);

  const byLength: Float64Array[] = [];
  afloat.forEach(({ length }, ship) => {
    if (byLength[length]) return;
    const belief = new Float64Array(allBerths(rules.size, length).length);
    for (const { habits, room, odds } of hiders) {
      const { weights } = habits[length];
      const scale = odds / total * berths[ship].length / room[ship] || 0;
      for (let index = 0; index < belief.length; index++) {
        belief[index] += scale * weights[index];
      }
    }
    byLength[length] = belief;
  });
  return ({ cells, index }) => byLength[cells.length][index];
}

/** The habits of one style of hiding, indexed by a ship's length. */
function habitsOf(rules: Rules, edgeBias: number): Habit[] {
  const key = `${edgeBias}:${rules.size}:${
    rules.fleet.map(({ length }) => length)
  }`;
  const known = habitsKept.get(key);
  if (known) return known;
  const opening = openingChances(rules);
  const liking = (cells: readonly number[]): number =>
    exposureOf(cells, opening) ** -edgeBias;
  const habits: Habit[] = [];
  for (const { length } of rules.fleet) {
    const likings = Float64Array.from(
      allBerths(rules.size, length),
      ({ cells }) => liking(cells),
    );
    const mean = likings.reduce((a, b) => a + b) / likings.length;
    habits[length] = {
      weights: likings.map((it) => it / mean),
      weightOf: (cells) => liking(cells) / mean,
    };
  }
  if (habitsKept.size >= MOST_HABITS_KEPT) habitsKept.clear();
  habitsKept.set(key, habits);
  return habits;
}
