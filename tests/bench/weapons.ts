// What weapons do to a classic game. `bench strength` ends with this.

import { randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { mean } from "@/tests/bench/statistics.ts";
import { playLevels, turnsWithWeapons } from "@/tests/support/duels.ts";

const GAMES = Number(Deno.env.get("DUELS") ?? 1500);

export default function () {
  const rules = RULES.classic;
  const random = seededRandom(`${Deno.env.get("SEED") ?? "published"} weapons`);
  const fleets = Array.from(
    { length: GAMES + 1 },
    () => randomLayout(rules, random),
  );
  for (const level of LEVELS) {
    const without = mean(
      fleets.slice(1).map((it) => playOut(level, rules, it, random).length),
    );
    const armed = mean(
      fleets.slice(1).map((it) => turnsWithWeapons(level, rules, it, random)),
    );
    console.log(
      `${level}: ${without.toFixed(1)} turns, and ${
        armed.toFixed(1)
      } with weapons: ${(100 - 100 * armed / without).toFixed(0)}% fewer`,
    );
  }
  const wins = fleets.slice(1).filter((layout, game) => {
    const terms = {
      rules,
      turns: "weapons",
      first: game % 2,
      source: { kind: "casual" },
    };
    return playLevels(terms, ["hard", "medium"], [layout, fleets[game]], random)
      .winner === 0;
  });
  console.log(
    `with weapons, hard beats medium in ${wins.length} of ${GAMES} duels`,
  );
}
