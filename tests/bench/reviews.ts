import { seededRandom } from "@/engine/mod.ts";
import { randomId } from "@/server/ids.ts";
import { playGames, SHOOTERS } from "@/tests/bench/load.ts";
import {
  latencies,
  megabytes,
  quantile,
  timed,
} from "@/tests/bench/statistics.ts";
import { Player } from "@/tests/support/player.ts";
import { finishedRecord } from "@/tests/support/records.ts";
import { startServer } from "@/tests/support/server.ts";

export default async function () {
  await using server = await startServer();
  using kv = await Deno.openKv(server.db);
  const reader = new Player(server.url);
  await reader.send("/");
  const random = seededRandom("reviews");
  const store = async (rules) => {
    const id = randomId();
    await kv.set(
      ["game", id],
      finishedRecord(reader.id, random, "medium", rules),
    );
    return `/games/${id}/review`;
  };
  const read = async (path) => {
    const { status } = await reader.send(path);
    if (status !== 200) throw new Error(`${path}: ${status}`);
  };

  for (const rules of ["classic", "skirmish", "sea-battle"]) {
    const [aim, first, step] = [[], [], []];
    for (let game = 0; game < 300; game++) {
      const path = await store(rules);
      aim.push(await timed(() => read(path.replace("/review", "?aim"))));
      first.push(await timed(() => read(path)));
      step.push(await timed(() => read(`${path}?shot=${game % 14 + 1}`)));
    }
    console.log(`${rules} aim at the end of a game: ${latencies(aim)}`);
    console.log(
      `${rules} review, first page: ${latencies(first)}, slowest ${
        Math.max(...first).toFixed(0)
      } ms of ${first.length}`,
    );
    console.log(`${rules} review, one step: ${latencies(step)}`);
  }

  const unsolved = [];
  for (let game = 0; game < 600; game++) unsolved.push(await store("classic"));
  const [quiet, loaded] = [[], []];
  await playGames(server, SHOOTERS.json, 2);
  for (let round = 0; round < 4; round++) {
    quiet.push(await playGames(server, SHOOTERS.json, 2));
    let reviewing = true;
    const readers = Array.from({ length: 4 }, async () => {
      while (reviewing) await read(unsolved.pop());
    });
    loaded.push(await playGames(server, SHOOTERS.json, 2));
    reviewing = false;
    await Promise.all(readers);
  }
  const ratio = (share) =>
    (quantile(loaded.flat(), share) / quantile(quiet.flat(), share)).toFixed(2);
  console.log(`shots, quiet: ${latencies(quiet.flat())}`);
  console.log(
    `shots, beside ${600 - unsolved.length} reviews: ` +
      `${latencies(loaded.flat())}; p50 ${ratio(0.5)}×, p99 ${
        ratio(0.99)
      }× quiet`,
  );
  await reader.ok(`/games/${(await reader.start()).id}/hint`, {});
  console.log(
    `memory with two workers: ${(await megabytes(server)).toFixed(0)} MB`,
  );
}
