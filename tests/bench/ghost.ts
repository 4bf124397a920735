import { chooseShot, RULES, seededRandom } from "@/engine/mod.ts";
import { meanText } from "@/scripts/arena/statistics.ts";
import { playGames, SHOOTERS } from "@/tests/bench/load.ts";
import { latencies, quantile, timed } from "@/tests/bench/statistics.ts";
import { playGhost } from "@/tests/support/ghost.ts";
import { Player } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";

export default async function () {
  const random = seededRandom("ghost");
  for (const rules of [RULES.classic, RULES.skirmish]) {
    const scores = Array.from(
      { length: 100 },
      () => playGhost("expert", rules, random).length,
    );
    console.log(
      `${rules.id}, expert against the ghost: ${meanText(scores)}, best ${
        Math.min(...scores)
      }`,
    );
  }

  await using server = await startServer();
  const hunt = async (level, isWanted = () => true) => {
    const player = new Player(server.url);
    const times = [];
    let view = await player.start({ hider: "ghost" });
    while (view.status === "playing" && isWanted()) {
      const target = chooseShot(level, "classic", view.shots, random);
      times.push(
        await timed(async () => view = await player.fire(view.id, target)),
      );
    }
    return times;
  };
  const times = [];
  for (let game = 0; game < 10; game++) {
    for (const level of ["easy", "medium", "expert"]) {
      times.push(...await hunt(level));
    }
  }
  console.log(
    `${times.length} answers: ${latencies(times)}, slowest ${
      Math.max(...times).toFixed(0)
    } ms`,
  );

  const [quiet, loaded] = [[], []];
  await playGames(server, SHOOTERS.json, 2);
  for (let round = 0; round < 4; round++) {
    quiet.push(...await playGames(server, SHOOTERS.json, 2));
    let isHunting = true;
    const hunters = Array.from({ length: 4 }, async () => {
      while (isHunting) await hunt("medium", () => isHunting);
    });
    loaded.push(...await playGames(server, SHOOTERS.json, 2));
    isHunting = false;
    await Promise.all(hunters);
  }
  const ratio = (share) =>
    (quantile(loaded, share) / quantile(quiet, share)).toFixed(2);
  console.log(
    `shots beside four ghost hunts: p50 ${ratio(0.5)}×, p99 ${
      ratio(0.99)
    }× quiet`,
  );
}
