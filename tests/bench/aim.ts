// The mean aim of the three characters whose faces are on the aim scale, and how
// much one game's aim says about the way of firing.

import { LITTLE_RULES } from "@/engine/custom_rules.ts";
import { randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";
import { meanText } from "@/scripts/arena/statistics.ts";
import { mean } from "@/tests/bench/statistics.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 60);
const COMPARED_GAMES = 300;

export default function () {
  for (const rules of [...Object.values(RULES), LITTLE_RULES]) {
    const random = seededRandom(`aim ${rules.id}`);
    for (const level of ["easy", "medium", "hard"]) {
      const { aims } = play(level, rules, GAMES, random);
      console.log(`${rules.id}, ${level}: ${meanText(aims)}%`);
    }
  }

  const random = seededRandom("aim and luck");
  const [easy, medium] = ["easy", "medium"].map((level) => {
    const games = play(level, RULES.classic, COMPARED_GAMES, random);
    const { aims, lucks } = games;
    const correlation = covariance(aims, lucks) / deviation(aims) /
      deviation(lucks);
    console.log(
      `${level}: aim's standard deviation is ${
        deviation(aims).toFixed(1)
      } points, ` +
        `and its correlation with luck ${correlation.toFixed(2)}`,
    );
    return games;
  });
  console.log(
    `in one game each, medium has the better aim in ${
      percentAbove(medium.aims, easy.aims)
    }%, ` +
      `and fewer shots in ${percentAbove(easy.shots, medium.shots)}%`,
  );
}

function play(level, rules, games, random) {
  const reviews = Array.from({ length: games }, () => {
    const shots = playOut(level, rules, randomLayout(rules, random), random);
    return reviewShots(rules, shots, analyseShots(rules, shots));
  });
  return {
    aims: reviews.map(({ accuracy }) => 100 * accuracy),
    lucks: reviews.map(({ luck }) => luck),
    shots: reviews.map(({ shots }) => shots.length),
  };
}

function covariance(first, second) {
  return mean(first.map((it, at) => it * second[at])) -
    mean(first) * mean(second);
}

function deviation(values) {
  return Math.sqrt(covariance(values, values));
}

/** Of all pairs with one value from each list, how many in 100 have the first list's above. */
function percentAbove(first, second) {
  return Math.round(
    100 * mean(first.flatMap((a) => second.map((b) => Number(a > b)))),
  );
}
