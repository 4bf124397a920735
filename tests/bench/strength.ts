import { chooseShot, RULES, seededRandom } from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { meanText } from "@/scripts/arena/statistics.ts";
import { mean } from "@/tests/bench/statistics.ts";
import benchWeapons from "@/tests/bench/weapons.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 40_000);
// Tune with another SEED, so that the published figures stay unbiased.
const SEED = Deno.env.get("SEED") ?? "published";

export default function () {
  for (const rules of Object.values(RULES)) {
    const random = seededRandom(`${SEED} ${rules.id}`);
    const fleets = Array.from(
      { length: GAMES },
      () => randomLayout(rules, random),
    );
    const shots = {};
    for (const level of LEVELS.slice(0, -1)) {
      shots[level] = fleets.map((it) =>
        playOut(level, rules, it, random).length
      );
      console.log(`${rules.id}, ${level}: ${meanText(shots[level])}`);
    }
    const gain = shots.expert.map((count, game) => count - shots.hard[game]);
    console.log(`${rules.id}, expert − hard, paired: ${meanText(gain)}`);
    if (rules.id === "classic") {
      reportVariety(rules, fleets, shots.expert, random);
    }
  }
  benchWeapons();
}

/** Would the layout that beat expert worst go on beating it? */
function reportVariety(rules, fleets, shots, random) {
  const openings = Array.from(
    { length: 1000 },
    () => chooseShot("expert", rules, [], random),
  );
  const most = shots.reduce((a, b) => Math.max(a, b));
  const layout = fleets[shots.indexOf(most)];
  const again = Array.from(
    { length: 1000 },
    () => playOut("expert", rules, layout, random).length,
  );
  console.log(
    `expert opens on ${new Set(openings).size} cells; its worst fleet ` +
      `(${most} shots), replayed, takes ${Math.min(...again)} to ` +
      `${Math.max(...again)}, mean ${mean(again).toFixed(1)}`,
  );
}
