// Expert expects a random fleet, so one on the edges costs it dearly. Admiral
// hunts in the same way, but learns from each answer how this fleet is hidden.

import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { allBerths, type Belief, possibleBerths } from "./berths.ts";
import { expertScores } from "./expert.ts";
import { exposureOf, openingChances } from "./exposure.ts";
import type { Knowledge } from "./knowledge.ts";

/**
 * The hiders whom Admiral reckons with. One takes a berth in proportion to its
 * exposure to the power −`shyness`. docs/solver.md says how these were tuned.
 */
const HIDERS = [
  { shyness: -2, share: 0.08 },
  { shyness: 0, share: 0.55 },
  { shyness: 2, share: 0.29 },
  { shyness: 4, share: 0.08 },
];

/** How one hider places a ship of one length. */
interface Habit {
  /** By a berth's index; their mean is 1. */
  weights: Float64Array;
  weightOf(cells: readonly number[]): number;
}

const habitsKept = new Map<string, Habit[]>();
const MOST_HABITS_KEPT = 100;

/** Admiral's score for each cell. */
export function admiralScores(
  knowledge: Knowledge,
  random: Random,
): Float64Array {
  return expertScores(knowledge, random, beliefAfter(knowledge));
}

/** The belief of a hunter who is sure of the hider's shyness. */
export function beliefInShyness(rules: Rules, shyness: number): Belief {
  const habits = habitsOf(rules, shyness);
  return ({ cells, index }) => habits[cells.length].weights[index];
}

/** Bayes' rule over the hiders, taking the ships as independent. */
function beliefAfter(knowledge: Knowledge): Belief {
  const { rules, afloat, wrecks } = knowledge;
  const berths = possibleBerths(knowledge);
  const hiders = HIDERS.map(({ shyness, share }) => {
    const habits = habitsOf(rules, shyness);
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

/** A hider's habits, by a ship's length. */
function habitsOf(rules: Rules, shyness: number): Habit[] {
  const key = `${shyness}:${rules.size}:${
    rules.fleet.map(({ length }) => length)
  }`;
  const known = habitsKept.get(key);
  if (known) return known;
  const opening = openingChances(rules);
  const liking = (cells: readonly number[]): number =>
    exposureOf(cells, opening) ** -shyness;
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
