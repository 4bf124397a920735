import { playGames, SHOOTERS } from "@/tests/bench/load.ts";
import { latencies } from "@/tests/bench/statistics.ts";
import { startServer } from "@/tests/support/server.ts";

const ROUNDS = 5;
const SECONDS = 2;

export default async function () {
  await using app = await startServer();
  await using floor = await startServer({}, {
    args: ["run", "-A", "tests/bench/floor.ts"],
  });
  console.log(`16 players on ${app.name}`);
  const cases = [
    ["floor", floor, SHOOTERS.json, []],
    ["JSON shot", app, SHOOTERS.json, []],
    ["island shot", app, SHOOTERS.island, []],
    ["post + page", app, SHOOTERS.form, []],
  ];
  // The cases take turns, so that drift in the machine touches all alike.
  for (let round = -1; round < ROUNDS; round++) {
    for (const [, server, shoot, rounds] of cases) {
      const times = await playGames(server, shoot, SECONDS);
      if (round >= 0) rounds.push(times);
    }
  }
  const floorShots = cases[0][3].flat().length;
  for (const [name, , , rounds] of cases) {
    const times = rounds.flat();
    const rate = Math.round(times.length / ROUNDS / SECONDS);
    const ratio = (times.length / floorShots).toFixed(2);
    console.log(`${name}: ${rate}/s, ${ratio}× floor, ${latencies(times)}`);
  }
}
