import { setTimeout as sleep } from "node:timers/promises";
import { latencies, timed } from "@/tests/bench/statistics.ts";
import { openStream } from "@/tests/support/events.ts";
import { friendGame, Player, UPDATE, water } from "@/tests/support/player.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServer } from "@/tests/support/server.ts";

const SHOTS = 10;

export default async function () {
  for (const watchers of [10, 500]) {
    console.log(
      `${watchers} watchers, ${SHOTS} shots: ${await watch(watchers)}`,
    );
  }
  await challengePages();
}

/**
 * Each watcher has a cookie and a stream, and fetches an update for every shot.
 */
async function watch(count) {
  using remote = startRemoteKv(openEngine());
  await using server = await startServer(remote.env);
  using kv = await Deno.openKv(remote.url);
  const { id, first, second, firstSeat } = await friendGame(server.url);
  const { watch } = await first.ok(`/games/${id}/share`, {});
  const targets = [
    await water(kv, id, 1 - firstSeat),
    await water(kv, id, firstSeat),
  ];
  for (const call in remote.calls) remote.calls[call] = 0;
  const crowd = [];
  while (crowd.length < count) {
    const player = new Player(server.url);
    await player.send(watch);
    crowd.push({ player, events: await openStream(player, `${watch}/events`) });
  }
  await Promise.all(crowd.map(({ events }) => events.next()));
  for (let shot = 0; shot < SHOTS; shot++) {
    await sleep(1100);
    await [first, second][shot % 2].fire(id, targets[shot % 2].pop());
    await Promise.all(
      crowd.map(({ player, events }) =>
        events.next().then(() => player.send(watch, undefined, UPDATE))
      ),
    );
  }
  await Promise.all(crowd.map(({ events }) => events[Symbol.asyncDispose]()));
  return JSON.stringify(remote.calls);
}

async function challengePages() {
  await using server = await startServer();
  const owner = new Player(server.url);
  const cases = [];
  for (const results of [200, 2000]) {
    const { challenge } = await owner.ok(
      `/games/${(await owner.start({ opponent: "challengers" })).id}/challenge`,
      {},
    );
    for (let entered = 0; entered < results; entered += 20) {
      await Promise.all(Array.from({ length: 20 }, async () => {
        const player = new Player(server.url);
        await player.ok(
          `/games/${(await player.ok(challenge, {})).id}/resign`,
          {},
        );
      }));
    }
    cases.push({ results, challenge, times: [] });
  }
  for (let round = 0; round < 300; round++) {
    for (const { challenge, times } of cases) {
      times.push(await timed(() => owner.send(challenge)));
    }
  }
  for (const { results, times } of cases) {
    console.log(`a challenge's page, ${results} results: ${latencies(times)}`);
  }
}
