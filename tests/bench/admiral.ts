import { RULES, seededRandom } from "@/engine/mod.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { hideWell } from "@/engine/solver/hiding.ts";
import { meanText } from "@/scripts/arena/statistics.ts";
import { hidingStyles, shyHunter } from "@/tests/support/hiders.ts";

const GAMES = Number(Deno.env.get("GAMES") ?? 1500);
const CLASSIC_DUELS = Number(Deno.env.get("DUELS") ?? 20_000);
const SEED = Deno.env.get("SEED") ?? "published";

export default function () {
  for (const rules of Object.values(RULES)) {
    const random = seededRandom(`${SEED} admiral ${rules.id}`);
    const hunt = (hunter, fleets) =>
      fleets.map((it) => playOut(hunter, rules, it, random).length);
    const styles = hidingStyles(rules, random);
    for (const [style, draw] of Object.entries(styles)) {
      const fleets = Array.from({ length: GAMES }, draw);
      const [admiral, expert] = ["admiral", "expert"].map((it) =>
        meanText(hunt(it, fleets))
      );
      console.log(
        `${rules.id}, ${style}: admiral ${admiral}, expert ${expert}`,
      );
    }

    const duels = rules.id === "classic" ? CLASSIC_DUELS : GAMES;
    const hidden = Array.from({ length: duels }, () => hideWell(rules, random));
    const expert = hunt("expert", hidden);
    console.log(`${rules.id}, Admiral's fleet: expert ${meanText(expert)}`);
    for (const k of [1, 2, 3]) {
      const shots = hunt(shyHunter(rules, k), hidden.slice(0, GAMES));
      console.log(
        `${rules.id}, Admiral's fleet: k = ${k} ${meanText(shots)}`,
      );
    }
    // With alternate turns the fewer shots win, and in a tie whoever began.
    const wins = hunt("admiral", Array.from({ length: duels }, styles.uniform))
      .map((shots, duel) => shots + duel % 2 <= expert[duel] ? 100 : 0);
    console.log(
      `${rules.id}: Admiral beats expert in ${
        meanText(wins)
      }% of ${duels} duels`,
    );
  }
}
