// Counts how many trips to the store a press waits for in a row. The store's
// answers are held back, and are all let go together once the app can do nothing
// more without them. That is one trip, so no clock is involved.

import { setImmediate as nextTurn } from "node:timers/promises";
import { FEATURES } from "@/features/mod.ts";
import { openServices } from "@/server/services.ts";
import { readSettings } from "@/server/settings.ts";
import { CpuQuota } from "@/server/workers/cpu_quota.ts";
import { ensureBuilt, mountApp } from "@/tests/support/app.ts";
import { huntAs } from "@/tests/support/hunts.ts";
import {
  clearGame,
  peek,
  Player,
  UPDATE,
  water,
} from "@/tests/support/player.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

/** The most trips in a row that each kind of press may wait for. */
const LIMITS = { page: 3, shot: 1, "other shot": 2, start: 6 };

// What a process remembers for a second goes by this clock, which a press moves on.
const realNow = performance.now.bind(performance);
let skipped = 0;
performance.now = () => realNow() + skipped;

/** The app on a store whose answers `count` can hold back. */
export async function appOnHeldStore() {
  await ensureBuilt();
  const settings = readSettings(
    new Map([["BATTLESHIP_DB", ":memory:"], [
      "BATTLESHIP_RATE_LIMIT",
      "1000000",
    ]]),
  );
  const services = await openServices(FEATURES, settings);
  services.workers = {
    run: (_, job, ...args) => Promise.resolve().then(() => job.work(...args)),
  };
  services.cpuQuota = new CpuQuota(false);
  const { database } = services.store;
  const { kv } = database;
  let [held, reads, underWay] = [undefined, [], 0];
  const call = database.call.bind(database);
  database.call = async (kind, request) => {
    underWay++;
    const answer = await call(kind, () => request(noting(kv, reads))).finally(
      () => underWay--,
    );
    if (held) await new Promise((resolve) => held.push(resolve));
    return answer;
  };
  const quiet = async () => {
    for (let calm = 0; calm < 8; calm = underWay > 0 ? 0 : calm + 1) {
      await nextTurn();
    }
  };
  const app = await mountApp(services);
  return {
    kv,
    url: app.url,
    services,
    /** Makes a press after a pause, and gives its trips in a row and the keys or lists that each read. */
    async count(press) {
      await quiet();
      skipped += 1100;
      // The caches look at the clock at most once a millisecond.
      await new Promise((resolve) => setTimeout(resolve, 2));
      [held, reads] = [[], []];
      const trips = [];
      let isAnswered = false;
      const answer = press().finally(() => isAnswered = true);
      for (await quiet(); !isAnswered; await quiet()) {
        if (held.length === 0) continue;
        trips.push(reads.splice(0));
        for (const release of held.splice(0)) release();
      }
      for (const release of held.splice(0)) release();
      held = undefined;
      await answer;
      return trips;
    },
    async [Symbol.asyncDispose]() {
      await quiet();
      app[Symbol.dispose]();
      await services.shutdown.stop();
    },
  };
}

function noting(kv, reads) {
  const note = (...keys) =>
    reads.push(
      ...keys.map((it) =>
        it.filter((part) => String(part).length < 12).join(" ")
      ),
    );
  return {
    get: (key) => (note(key), kv.get(key)),
    getMany: (keys) => (note(...keys), kv.getMany(keys)),
    list: (
      selector,
      options,
    ) => (note(["list", ...selector.prefix]), kv.list(selector, options)),
  };
}

/** A player with this many finished games and friends, who has played all of today. */
export async function veteran({ url }, games, friends) {
  const player = new Player(url);
  await player.ok("/record/name", { name: "Veteran" });
  const others = [];
  for (let count = 0; count < friends; count++) {
    const { id, invite } = await player.start({ opponent: "friend" });
    const friend = new Player(url);
    await friend.ok(invite, {});
    await friend.ready(id);
    others.push(friend);
  }
  for (let count = friends; count < games; count++) {
    await player.ok(
      `/games/${(await player.start({ target: "A1" })).id}/resign`,
      {},
    );
  }
  await huntAs("hard", player, await player.ok("/daily", {}));
  const puzzle = await player.ok("/solitaire/today");
  await player.ok(`/solitaire/${puzzle.id}`, rightAnswer(puzzle));
  for (const friend of others) {
    await friend.ok(`/solitaire/${puzzle.id}`, rightAnswer(puzzle));
    await player.ok((await friend.ok("/today")).link, {});
  }
  await player.start({ opponent: "easy" });
  return player;
}

/** Makes each kind of press as this player, and gives its limit, name and trips. */
export async function* everyPress(app, player) {
  const { url, kv } = app;
  const get = async (path) => {
    const { status, headers } = await player.send(path, undefined, {
      accept: "text/html",
    });
    if (status === 303) return get(headers.get("location"));
    if (status !== 200) throw new Error(`${path}: ${status}`);
  };
  const page = async (
    name,
    path,
  ) => [LIMITS.page, name, await app.count(() => get(path))];
  const start = async (name, path, fields = {}) => [
    LIMITS.start,
    name,
    await app.count(async () => {
      const { headers } = await player.send(path, {
        key: `~page-${crypto.randomUUID()}`,
        ...fields,
      });
      const next = headers.get("location");
      if (next.includes("problem=")) throw new Error(`${name}: ${next}`);
      await get(next);
    }),
  ];
  const shot = async (kind, name, id, target) => [
    LIMITS[kind],
    name,
    await app.count(async () => {
      const { status } = await player.send(`/games/${id}`, { target }, UPDATE);
      if (status !== 200) throw new Error(`${name}: ${status}`);
    }),
  ];
  const latest = async () => (await player.ok("/games")).games[0].id;

  await get("/about");
  for (
    const [name, path] of Object.entries({
      "The front page": "/",
      Today: "/today",
      You: "/record",
      Play: "/games",
      "The voyage": "/voyage",
      "The daily": "/daily",
      Friends: "/friends",
      Puzzles: "/puzzles",
    })
  ) {
    yield page(name, path);
  }
  yield start("Starting a hunt", "/games");
  const hunt = await latest();
  const misses = await water(kv, hunt);
  yield shot("shot", "A shot in a hunt", hunt, misses[0]);
  yield page("A hunt's page", `/games/${hunt}`);
  yield page("The front page, with a hunt", "/");
  await clearGame(kv, player, hunt);
  await get(`/games/${hunt}/review`);
  yield page("An ending", `/games/${hunt}`);
  yield page("A review", `/games/${hunt}/review`);

  yield start("Starting a duel", "/games", { opponent: "medium" });
  const duel = await latest();
  await player.ready(duel);
  yield shot("shot", "A shot at the computer", duel, "A1");
  yield start("Starting a mission", "/voyage/1");

  const host = new Player(url);
  const { id, invite, youStart } = await host.start({ opponent: "friend" });
  yield start("Joining a friend", invite);
  for (const it of [host, player]) await it.ready(id);
  if (youStart) await host.fire(id, "A1");
  yield shot("other shot", "A shot at a friend", id, "A1");
  yield page("A friend's game", `/games/${id}`);

  const { room } = await host.ok("/rooms", {});
  yield start("Joining a room", room, { name: "Pupil" });
  await host.ok(`${room}/start`, {});
  const { game } = await player.ok(room);
  yield shot("other shot", "A shot in a room", game, (await peek(kv, game))[0]);

  const draft = await host.start({ opponent: "challengers" });
  const { challenge } = await host.ok(`/games/${draft.id}/challenge`, {});
  yield page("A challenge", challenge);
  yield start("Taking a challenge", challenge, { name: "Rival" });
  const puzzle = await host.ok("/solitaire/today");
  await host.ok(`/solitaire/${puzzle.id}`, rightAnswer(puzzle));
  const { link } = await host.ok("/today");
  yield page("A link to a day", link);
  // A player whose list of friends is full would be refused.
  const { friends } = await player.ok("/friends");
  if (friends.length === 50) {
    await player.ok(`/friends/${friends.at(-1).id}/remove`, {});
  }
  yield start("Comparing days", link, { name: "Cousin" });
  yield start("Meeting anyone", "/games", { opponent: "anyone" });
}
