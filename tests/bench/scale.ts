import { seededRandom } from "@/engine/mod.ts";
import { randomId } from "@/server/ids.ts";
import { playGames, SHOOTERS } from "@/tests/bench/load.ts";
import { latencies, megabytes, quantile } from "@/tests/bench/statistics.ts";
import { finishedRecord } from "@/tests/support/records.ts";
import { startServer } from "@/tests/support/server.ts";

export default async function () {
  await using small = await startServer();
  await using large = await startServer();
  const cases = [[10_000, small, []], [100_000, large, []]];
  for (const [games, server] of cases) await fill(server.db, games);
  for (let round = -1; round < 6; round++) {
    for (const [, server, rounds] of cases) {
      const times = await playGames(server, SHOOTERS.json, 2);
      if (round >= 0) rounds.push(times);
    }
  }
  for (const [games, server, rounds] of cases) {
    const memory = (await megabytes(server)).toFixed(0);
    console.log(`${games} games: ${latencies(rounds.flat())}, ${memory} MB`);
  }
  const [before, after] = cases.map(([, , it]) => quantile(it.flat(), 0.5));
  console.log(`p50 changes by ${((after / before - 1) * 100).toFixed(1)}%`);
}

export async function fill(db, games) {
  using kv = await Deno.openKv(db);
  const record = finishedRecord("", seededRandom("scale"));
  const keep = { expireIn: 86_400_000 };
  for (let stored = 0; stored < games; stored += 250) {
    const batch = kv.atomic();
    for (let game = 0; game < 250; game++) {
      const id = randomId();
      batch.set(["game", id], record, keep);
      batch.set(["visitor", randomId(), "games", record.created, id], id, keep);
    }
    await batch.commit();
  }
}
