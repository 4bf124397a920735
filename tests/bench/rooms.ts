import { setTimeout as sleep } from "node:timers/promises";
import { MAX_PLAYERS } from "@/features/groups/rooms/store.ts";
import { SHOOTERS } from "@/tests/bench/load.ts";
import { latencies, timed } from "@/tests/bench/statistics.ts";
import { openStream } from "@/tests/support/events.ts";
import { allCells, Player, UPDATE } from "@/tests/support/player.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServer } from "@/tests/support/server.ts";

const SECONDS = 30;

/**
 * A full room on two instances and a remote store, from one address, with the
 * default limits.
 */
export default async function () {
  using remote = startRemoteKv(openEngine());
  const env = { ...remote.env, BATTLESHIP_RATE_LIMIT: "600" };
  await using one = await startServer(env);
  await using two = await startServer(env);
  const host = new Player(one.url);
  const { room } = await host.ok("/rooms", {});
  const players = Array.from(
    { length: MAX_PLAYERS },
    (_, at) => new Player([one, two][at % 2].url),
  );
  const joining = await timed(() =>
    Promise.all(players.map((it, at) => it.send(room, { name: `P${at}` })))
  );
  console.log(
    `${(await host.ok(room)).players.length} join at once in ${
      joining.toFixed(0)
    } ms`,
  );
  const streams = await Promise.all(
    players.map((it) => openStream(it, `${room}/events`)),
  );
  await Promise.all(streams.map((it) => it.next()));
  const paths = await start(host, room, players, streams);
  await race(remote, host, room, players, paths);
  const ending = await timed(() => host.ok(`${room}/end`, {}));
  const finale = await Promise.all(
    players.map((it) => timed(() => it.send(room))),
  );
  console.log(
    `ending it takes ${
      ending.toFixed(0)
    } ms, and every phone's finale at once ${latencies(finale)}`,
  );
  for (const it of streams) await it[Symbol.asyncDispose]();
  for (const size of [8, 40]) {
    const { room } = await host.ok("/rooms", {});
    const few = players.slice(0, size);
    for (const it of few) await it.ok(room, {});
    await start(
      host,
      room,
      few,
      await Promise.all(few.map((it) => openStream(it, `${room}/events`))),
    );
  }
}

/**
 * As a phone with script does it: the event, the update, and then the board.
 */
async function start(host, room, players, streams) {
  const began = performance.now();
  const times = [];
  const [paths] = await Promise.all([
    Promise.all(players.map(async (player, at) => {
      while (await streams[at].next() === "1");
      const { next } = JSON.parse(
        (await player.send(room, undefined, UPDATE)).text,
      );
      await player.send(next);
      times.push(performance.now() - began);
      return next;
    })),
    host.ok(`${room}/start`, {}),
  ]);
  console.log(
    `Start to the board on ${players.length} phones: ${latencies(times)}`,
  );
  return paths;
}

async function race(remote, host, room, players, paths) {
  // When each player's shots were sent, and how many the screen has shown.
  const sent = players.map(() => []);
  const shown = players.map(() => 0);
  const [times, lags] = [[], []];
  const writes = remote.calls.atomic_write;
  let [refused, isRacing] = [0, true];
  const screen = (async () => {
    while (isRacing) {
      const { parts, refreshInSeconds } = JSON.parse(
        (await host.send(room, undefined, UPDATE)).text,
      );
      for (
        const [, at, shots] of parts[0][1].matchAll(
          />P(\d+)<.*?>(\d+) shots?</g,
        )
      ) {
        while (shown[at] < Number(shots)) {
          lags.push(performance.now() - sent[at][shown[at]++]);
        }
      }
      await sleep(refreshInSeconds * 1000 + 50);
    }
  })();
  const began = performance.now();
  await Promise.all(players.map(async (player, at) => {
    for (const [shot, target] of allCells().slice(0, SECONDS).entries()) {
      const due = began + (shot + at / players.length) * 1000;
      await sleep(Math.max(0, due - performance.now()));
      sent[at].push(performance.now());
      if ((await SHOOTERS.island(player, paths[at], target)).status !== 200) {
        refused++;
      }
      times.push(performance.now() - sent[at].at(-1));
    }
  }));
  const seconds = (performance.now() - began) / 1000;
  await sleep(2500);
  isRacing = false;
  await screen;
  console.log(
    `${times.length} shots in ${seconds.toFixed(1)} s: ${refused} refused, ${
      remote.calls.atomic_write - writes
    } commits tried, ${latencies(times)}`,
  );
  console.log(
    `${lags.length} shown on the big screen: ${latencies(lags)}, at most ${
      Math.max(...lags).toFixed(0)
    } ms after the press`,
  );
}
