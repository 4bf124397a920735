import { findLessons } from "@/engine/coach/lessons.ts";
import { parOn } from "@/engine/coach/par.ts";
import { RULES, seededRandom } from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import { mean } from "@/tests/bench/statistics.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 500);
const SEED = Deno.env.get("SEED") ?? "published";

export default function () {
  for (const rules of Object.values(RULES)) {
    const random = seededRandom(`${SEED} coach ${rules.id}`);
    for (const level of ["expert", "easy"]) {
      const taught = Array.from({ length: GAMES }, () => {
        const shots = playOut(
          level,
          rules,
          randomLayout(rules, random),
          random,
        );
        return findLessons(rules, shots, analyseShots(rules, shots));
      });
      const kinds = Object.entries(
        Object.groupBy(taught.flat(), ({ kind }) => kind),
      )
        .map(([kind, lessons]) => `${kind} ${lessons.length}`);
      const count = taught.filter((lessons) => lessons.length > 0).length;
      console.log(
        `${rules.id}, ${level}: a lesson in ${count} of ${GAMES} games (${
          kinds.join(", ")
        })`,
      );
    }
    const errors = Array.from({ length: 20 }, () => {
      const layout = randomLayout(rules, random);
      const games = Array.from(
        { length: 600 },
        () => playOut("expert", rules, layout, random).length,
      );
      return Math.abs(parOn(rules, layout) - mean(games));
    });
    console.log(
      `${rules.id}, par against 600 other games, on 20 fleets: ` +
        `off by ${mean(errors).toFixed(2)} on average, ${
          Math.max(...errors).toFixed(2)
        } at most`,
    );
  }
}
