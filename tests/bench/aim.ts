// The mean aim of the three characters whose faces are on the aim scale.

import { LITTLE_RULES } from "@/engine/custom_rules.ts";
import { randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";
import { meanText } from "@/scripts/arena/statistics.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 60);

export default function () {
  for (const rules of [...Object.values(RULES), LITTLE_RULES]) {
    const random = seededRandom(`aim ${rules.id}`);
    for (const level of ["easy", "medium", "hard"]) {
      const aims = Array.from({ length: GAMES }, () => {
        const shots = playOut(
          level,
          rules,
          randomLayout(rules, random),
          random,
        );
        return 100 *
          reviewShots(rules, shots, analyseShots(rules, shots)).accuracy;
      });
      console.log(`${rules.id}, ${level}: ${meanText(aims)}%`);
    }
  }
}
