import { setTimeout as sleep } from "node:timers/promises";
import { latencies, megabytes, timed } from "@/tests/bench/statistics.ts";
import { openEvents } from "@/tests/support/events.ts";
import { friendGame, Player, water } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";

const STREAMS = 1000;
const IDLE_SECONDS = 5;

export default async function () {
  await using server = await startServer();
  await using other = await startServer({ BATTLESHIP_DB: server.db });
  using kv = await Deno.openKv(server.db);
  const games = [];
  for (let game = 0; game < STREAMS; game++) {
    const host = new Player(server.url);
    games.push({ host, id: (await host.start({ opponent: "friend" })).id });
  }

  const before = await megabytes(server);
  const streams = [];
  for (const { host, id } of games) streams.push(await openEvents(host, id));
  await Promise.all(streams.map((stream) => stream.next()));
  await sleep(IDLE_SECONDS * 1000);
  const after = await megabytes(server);
  console.log(
    `${STREAMS} idle streams: ${before.toFixed(0)} → ${after.toFixed(0)} MB`,
  );
  console.log(
    `a shot seen on another process: ${await delays(server, other, kv)}`,
  );
  await Promise.all(streams.map((stream) => stream[Symbol.asyncDispose]()));
}

async function delays(server, other, kv) {
  const { id, first, second, firstSeat } = await friendGame(
    server.url,
    {},
    other.url,
  );
  await using events = await openEvents(second, id);
  await events.next();
  const targets = [
    await water(kv, id, 1 - firstSeat),
    await water(kv, id, firstSeat),
  ];
  const times = [];
  for (let turn = 0; turn < 40; turn++) {
    await sleep(turn * 7);
    times.push(
      await timed(() => first.fire(id, targets[0][turn]).then(events.next)),
    );
    await second.fire(id, targets[1][turn]);
  }
  return latencies(times);
}
