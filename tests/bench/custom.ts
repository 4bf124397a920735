import { customRules, fleetProblem } from "@/engine/custom_rules.ts";
import { seededRandom } from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import { latencies, timed } from "@/tests/bench/statistics.ts";

const report = (what, times) =>
  console.log(
    `${what}: ${latencies(times)}, slowest ${
      Math.max(...times).toFixed(0)
    } ms of ${times.length}`,
  );

export default async function () {
  const random = seededRandom("custom");
  const upTo = (most) => 1 + Math.floor(random() * most);
  const [checks, hints, reviews] = [[], [], []];
  for (let fleet = 0; fleet < 1000; fleet++) {
    const size = 5 + upTo(7);
    const rules = customRules(
      size,
      Array.from({ length: upTo(10) }, () => upTo(size)),
      random() < 0.5,
    );
    checks.push(await timed(() => fleetProblem(rules)));
  }
  report("accepting or refusing a fleet", checks);

  while (reviews.length < 12) {
    const rules = customRules(
      12,
      Array.from({ length: 10 }, () => upTo(6)),
      reviews.length % 2 === 0,
    );
    if (fleetProblem(rules)) continue;
    const shots = playOut("medium", rules, randomLayout(rules, random), random);
    for (let fired = 0; fired < shots.length; fired += 4) {
      hints.push(await timed(() => oddsAfter(rules, shots.slice(0, fired))));
    }
    reviews.push(await timed(() => analyseShots(rules, shots)));
  }
  report("a hint on 12×12 with ten ships", hints);
  report("solving a whole game there", reviews);
}
