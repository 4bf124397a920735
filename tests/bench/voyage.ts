// How the Bosun's and the Lieutenant's ways of firing fare on each mission. A
// star's aim should be one that they reach in four finished games of five.

import { randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import { hideWell } from "@/engine/solver/hiding.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { mean, quantile } from "@/tests/bench/statistics.ts";
import { playLevels } from "@/tests/support/duels.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 200);
const ONLY = Deno.env.get("MISSION");

export default function () {
  MISSIONS.forEach((mission, at) => {
    if (ONLY && ONLY !== String(at + 1)) return;
    const reports = ["easy", "medium", "hard"].map((level) => {
      const games = play(mission, level);
      const aims = games.filter(({ winner }) => winner === 0).map((
        { state: { sides: [{ facts }] } },
      ) =>
        reviewShots(
          mission.rules,
          facts.shots,
          analyseShots(mission.rules, facts.shots, facts.volleys),
        ).accuracy
      );
      const share = (stars) =>
        Math.round(
          100 * aims.filter((it) => starsFor(mission, it) >= stars).length /
            aims.length,
        );
      return `${level} ${(GAMES / aims.length).toFixed(1)} tries, ${
        mean(games.map(({ turns }) => turns[0])).toFixed(0)
      } turns, ` +
        `aim from ${quantile(aims, 0.2)?.toFixed(3)}, ★★ ${share(2)}% ★★★ ${
          share(3)
        }%`;
    });
    console.log(`${at + 1} ${mission.id}: ${reports.join("; ")}`);
  });
}

function play({ id, rules, against, turns, weapons }, level) {
  const random = seededRandom(`${Deno.env.get("SEED") ?? "published"} ${id}`);
  const terms = {
    rules,
    turns,
    weapons,
    first: 0,
    source: { kind: "mission" },
  };
  return Array.from({ length: GAMES }, () => {
    const hidden = against === "admiral"
      ? hideWell(rules, random)
      : randomLayout(rules, random);
    return playLevels(terms, [level, against], [
      randomLayout(rules, random),
      hidden,
    ], random);
  });
}
