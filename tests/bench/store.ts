import { setTimeout as sleep } from "node:timers/promises";
import { chooseShot, seededRandom } from "@/engine/mod.ts";
import { openEvents } from "@/tests/support/events.ts";
import {
  allCells,
  friendGame,
  Player,
  UPDATE,
} from "@/tests/support/player.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { everyLastShot } from "@/tests/support/last_shots.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServerAt } from "@/tests/support/server.ts";

const THINKING_MS = 1100;
const IDLE_MINUTES = 2;
const [CLASS_SIZE, CLASS_SHOTS] = [30, 40];

export default async function () {
  await printTrips();
  const games = { solo, computer, friends, idle, puzzles, room };
  await Promise.all(
    Object.entries(games).map(async ([name, play]) => {
      using remote = startRemoteKv(openEngine());
      await using server = await startServerAt(Date.now(), {
        ...remote.env,
        BATTLESHIP_RATE_LIMIT: "600",
      });
      const reset = () => {
        for (const call in remote.calls) remote.calls[call] = 0;
        remote.kilobytesWritten = 0;
      };
      reset();
      const what = await play(server.url, reset);
      console.log(
        `${name}, ${what}:`,
        JSON.stringify(remote.calls),
        `${remote.kilobytesWritten} KB`,
      );
    }),
  );
}

/** For each kind of press, the trips in a row and the keys or lists that it reads. */
async function printTrips() {
  // It changes the clock by which caches expire, so it is loaded only here.
  const { appOnHeldStore, everyPress, veteran } = await import(
    "@/tests/support/round_trips.ts"
  );
  const rows = {};
  for (
    const [who, games, friends] of [["new", 0, 0], [
      "2,000 games, 50 friends",
      2000,
      50,
    ]]
  ) {
    await using app = await appOnHeldStore();
    const player = games
      ? await veteran(app, games, friends)
      : new Player(app.url);
    for await (const [limit, name, trips] of everyPress(app, player)) {
      (rows[name] ??= { limit })[who] = costOf(trips);
    }
  }
  await using app = await appOnHeldStore();
  for await (const [limit, name, trips] of everyLastShot(app)) {
    rows[name] = { limit, new: costOf(trips) };
  }
  console.table(rows);
}

function costOf(trips) {
  return `${trips.length} trips, ${trips.flat().length} reads`;
}

/** One shot as a page with script fires it, after a pause as a person makes. */
async function shoot(player, view, random) {
  await sleep(THINKING_MS);
  return player.fire(
    view.id,
    chooseShot("medium", view.rules, view.shots, random),
  );
}

async function solo(url, _, opponent = "") {
  const [player, random] = [new Player(url), seededRandom(1)];
  let view = await player.start({ opponent });
  if (opponent) view = await player.ready(view.id);
  while (view.status === "playing") view = await shoot(player, view, random);
  await player.send(`/games/${view.id}?aim`, undefined, UPDATE);
  return `${view.guesses} shots`;
}

function computer(url, reset) {
  return solo(url, reset, "medium");
}

async function friends(url) {
  const { id, first, second } = await friendGame(url);
  const [players, random] = [[first, second], seededRandom(1)];
  const views = await Promise.all(players.map((it) => it.ok(`/games/${id}`)));
  await using _one = await openEvents(first, id);
  await using _two = await openEvents(second, id);
  let shots = 0;
  while (views.every(({ status }) => status === "playing")) {
    const side = shots++ % 2;
    views[side] = await shoot(players[side], views[side], random);
    await players[1 - side].send(`/games/${id}`, undefined, UPDATE);
  }
  for (const it of players) {
    await it.send(`/games/${id}?aim`, undefined, UPDATE);
  }
  return `${shots} shots in all`;
}

async function idle(url, reset) {
  const { id, host } = await friendGame(url);
  await using events = await openEvents(host, id);
  await events.next();
  reset();
  await sleep(IDLE_MINUTES * 60_000 + 1000);
  return `${IDLE_MINUTES} minutes`;
}

async function puzzles(url) {
  const player = new Player(url);
  for (let done = 0; done < 10; done++) {
    const { puzzle } = await player.ok("/puzzles");
    await sleep(THINKING_MS);
    await player.ok(`/puzzles/${puzzle.id}`, { show: "yes" });
  }
  return "10 fetched and answered";
}

/**
 * One round, from Start to its end, with the big screen looking once a second.
 */
async function room(url, reset) {
  const host = new Player(url);
  const { room } = await host.ok("/rooms", {});
  const players = Array.from({ length: CLASS_SIZE }, () => new Player(url));
  for (const it of players) await it.ok(room, {});
  reset();
  await host.ok(`${room}/start`, {});
  const games = await Promise.all(
    players.map(async (it) => (await it.ok(room)).game),
  );
  for (const target of allCells().slice(0, CLASS_SHOTS)) {
    await sleep(THINKING_MS);
    await Promise.all(
      players.map((it, at) => it.json(`/games/${games[at]}`, { target })),
    );
    await host.send(room, undefined, UPDATE);
  }
  await host.ok(`${room}/end`, {});
  return `${CLASS_SIZE} players, ${CLASS_SHOTS} shots each`;
}
