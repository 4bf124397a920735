// How hard a fleet is to find.

import { type Layout, randomLayout } from "../placement.ts";
import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import { playOut } from "../solver/choose_shot.ts";
import { fleetExposure, openingChances } from "../solver/exposure.ts";

const FEWEST_GAMES = 36;
// Par is sampled until its standard error is below GOOD_ERROR, or, once
// MOST_SHOTS have been fired, below WORST_ERROR.
const GOOD_ERROR = 0.5;
const WORST_ERROR = 1;
const MOST_SHOTS = 4000;
const FLEETS_COMPARED = 50;

/**
 * Par for a fleet: the expert level's mean number of shots on it, rounded. The
 * sampling is seeded, so the same fleet always gets the same par.
 */
export function parOn(rules: Rules, layout: Layout): number {
  const random = seededRandom(
    layout.map(({ x, y, direction }) => [x, y, direction]).join(),
  );
  let [games, sum, squares] = [0, 0, 0];
  const error = (): number =>
    Math.sqrt((squares - sum ** 2 / games) / (games - 1) / games);
  while (
    games < FEWEST_GAMES ||
    error() > (sum < MOST_SHOTS ? GOOD_ERROR : WORST_ERROR)
  ) {
    const shots = playOut("expert", rules, layout, random).length;
    games++;
    sum += shots;
    squares += shots ** 2;
  }
  return Math.round(sum / games);
}

/** How many of ten random fleets would be easier to find than this one. */
export function tenthsMoreExposed(rules: Rules, layout: Layout): number {
  const opening = openingChances(rules);
  const own = fleetExposure(rules, layout, opening);
  const random = seededRandom("hiding");
  const others = Array.from(
    { length: FLEETS_COMPARED },
    () => fleetExposure(rules, randomLayout(rules, random), opening),
  );
  return Math.round(
    10 * others.filter((it) => it > own).length / FLEETS_COMPARED,
  );
}
