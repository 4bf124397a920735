// Nothing that a player has earned is lost.

import assert from "node:assert/strict";
import { RULES } from "@/engine/rules.ts";
import { judgeOwnGames } from "@/features/coach/judging.ts";
import { noteDay, readStreak } from "@/features/player/streak.ts";
import { addUp } from "@/features/solitaire/store.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { dayNumber } from "@/server/days.ts";
import { act } from "@/server/games/act.ts";
import { startGame } from "@/server/games/start.ts";
import { Refusal } from "@/server/refusal.ts";
import { runScheduledWork } from "@/server/schedule.ts";
import { tables } from "@/server/store/tables.ts";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { huntAs, textOf, winHunt } from "@/tests/support/hunts.ts";
import { linkDevice, peek, Player } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

const site = useApp();

async function storedAims(kv, player) {
  const { value } = await kv.get(["visitor", player.id, "totals"]);
  return value.lessons.map(({ aim }) => typeof aim);
}

Deno.test("a game's aim reaches the record with nobody looking, also for sixty who finish together", async () => {
  await using server = await startApp({ BATTLESHIP_RATE_LIMIT: "600" });
  using kv = await Deno.openKv(server.db);
  const players = Array.from({ length: 60 }, () => new Player(server.url));
  const lastShots = [];
  for (const player of players) {
    const { id } = await player.start({
      rules: "custom",
      size: 6,
      ships: "4,3,3",
    });
    const [last, ...ships] = await peek(kv, id);
    await player.fire(id, ...ships);
    lastShots.push(() => player.fire(id, last));
  }
  await Promise.all(lastShots.map((fire) => fire()));
  for (const player of players) {
    await eventually(async () =>
      assert.deepEqual(await storedAims(kv, player), ["number"])
    );
  }
});

Deno.test("a game that could not be judged is judged at the next run, or when its player looks", async () => {
  using kv = await Deno.openKv(":memory:");
  const context = contextOn(kv);
  const { services } = context;
  const { run } = services.workers;
  const finish = async () => {
    services.workers.run = () =>
      Promise.reject(new Refusal({ reason: "busy.solver" }));
    const { id } = await startGame(context, { rules: RULES.skirmish });
    await act(
      context,
      id,
      (await peek(kv, id)).map((target) => ({ type: "fire", target })),
    );
    await services.store.withLock("judging", () => {});
    services.workers.run = run;
  };
  await finish();
  assert.deepEqual(await storedAims(kv, { id: "v" }), ["undefined"]);
  await runScheduledWork(services);
  assert.deepEqual(await storedAims(kv, { id: "v" }), ["number"]);
  await finish();
  await judgeOwnGames(context);
  assert.deepEqual(await storedAims(kv, { id: "v" }), ["number", "number"]);
  assert.deepEqual(
    await Array.fromAsync(kv.list({ prefix: ["unjudged"] })),
    [],
  );
});

Deno.test("a game that ends just before a crash has its aim after the restart", async () => {
  await using server = await startServer();
  using kv = await Deno.openKv(server.db);
  const player = new Player(server.url);
  await winHunt(kv, player, await player.start(), 40);
  await server.crash();
  await server.start();
  await eventually(async () =>
    assert.deepEqual(await storedAims(kv, player), ["number"])
  );
});

Deno.test("a mission's stars are stored though the voyage is never opened again", async () => {
  const player = new Player(site.url);
  const { id } = await huntAs(
    "hard",
    player,
    await player.ok("/voyage/1", {}),
    MISSIONS[0].rules,
  );
  const { review } = await player.ok(`/games/${id}/review`);
  const stars = starsFor(MISSIONS[0], review.accuracy);
  assert.ok(stars > 1);
  await eventually(async () => {
    const { value } = await site.kv.get(["visitor", player.id, "voyage"]);
    assert.deepEqual([value.stars, value.unjudged], [[stars], []]);
  });
});

Deno.test("410 days of the hunt and the Solitaire in turn are a streak of 410", async () => {
  using kv = await Deno.openKv(":memory:");
  const context = contextOn(kv);
  const today = dayNumber(Date.now());
  for (let day = today - 409; day <= today; day++) {
    await context.services.store.transact(
      tables.probe("streak"),
      (transaction) =>
        noteDay(
          transaction,
          "v",
          day % 2
            ? { day, hunt: { game: "", at: 0, shots: 40 } }
            : { day, solitaire: {} },
        ),
    );
  }
  const { days, longest } = await readStreak(context);
  assert.deepEqual([days, longest], [410, 410]);
});

Deno.test("a day's Solitaire counts for its day however late it arrives, and for no other", async () => {
  await using server = await startAppAt("2027-03-01T12:00Z");
  const [player, other] = [new Player(server.url), new Player(server.url)];
  const puzzle = await player.ok("/solitaire/today");
  server.setClock("2027-03-10T12:00Z");
  await player.ok(`/solitaire/${puzzle.id}`, {
    ...rightAnswer(puzzle),
    date: "2027-03-01",
  });
  await other.ok(`/solitaire/${puzzle.id}`, {
    ...rightAnswer(puzzle),
    date: "2027-03-08",
  });
  const longest = async (it) => (await it.ok("/record")).totals.longestStreak;
  assert.deepEqual([await longest(player), await longest(other)], [1, 0]);
});

Deno.test("a Solitaire counts once, even after a hundred others or on two devices", () => {
  const solved = (record, id, at) =>
    addUp(record, { total: 1, results: [{ id, at, hints: 0 }] });
  let record = { total: 0, results: [] };
  for (let at = 0; at < 102; at++) record = solved(record, `puzzle ${at}`, at);
  assert.deepEqual([record.total, record.results.length], [102, 100]);
  assert.equal(solved(record, "puzzle 0", 200).total, 102);
  assert.equal(solved(record, "puzzle 102", 200).total, 103);
  assert.equal(addUp(record, record).total, 102);
});

Deno.test("in recovery the code's owner keeps their name, and in linking the longer history does", async () => {
  const nameOf = async (player) =>
    (await textOf(player, "/record")).match(/Captain \w+ \d+/)[0];
  const veteran = async () => {
    const player = new Player(site.url);
    await player.ok("/puzzles/1", { show: "yes" });
    return [player, await nameOf(player)];
  };
  const newcomer = async () => {
    const player = new Player(site.url);
    await player.start({ target: "A1" });
    return player;
  };
  const [owner, name] = await veteran();
  const busier = await newcomer();
  for (const id of [2, 3]) await busier.ok(`/puzzles/${id}`, { show: "yes" });
  await busier.ok("/recover", await owner.ok("/recovery", {}));
  assert.equal(await nameOf(busier), name);
  for (const makesLink of [true, false]) {
    const [[older, name], newer] = [await veteran(), await newcomer()];
    await (makesLink ? linkDevice(older, newer) : linkDevice(newer, older));
    assert.equal(await nameOf(newer), name);
  }
});

Deno.test("a full list of friends drops nobody, and says that it is full", async () => {
  const host = new Player(site.url);
  const meet = async (name) => {
    const { id, invite } = await host.start({ opponent: "friend" });
    const guest = new Player(site.url);
    await guest.ok(invite, { name });
    return { guest, page: await textOf(host, `/games/${id}`) };
  };
  for (let count = 1; count < 50; count++) await meet(`Friend ${count}`);
  assert.doesNotMatch(await textOf(host, "/friends"), /is full/);
  assert.doesNotMatch((await meet("Friend 50")).page, /is full/);
  const { guest, page } = await meet("Latecomer");
  assert.match(page, /Your list is full/);
  assert.match(await textOf(host, "/friends"), /Your list is full/);
  const { friends } = await host.ok("/friends");
  assert.deepEqual([friends.length, friends[0].name, friends[49].name], [
    50,
    "Friend 50",
    "Friend 1",
  ]);
  assert.deepEqual((await guest.ok("/friends")).friends, []);
});

Deno.test("joining a friend's timed game ends a search for a stranger, and says so", async () => {
  const [player, friend] = [new Player(site.url), new Player(site.url)];
  const waiting = await player.start({ opponent: "anyone" });
  player.otherCookies = `battleship-waiting=${waiting.id}`;
  const untimed = await player.ok(
    (await friend.start({ opponent: "friend" })).invite,
    {},
  );
  assert.match(await textOf(player, `/games/${untimed.id}`), /Still looking/);
  const timed = await player.ok(
    (await friend.start({ opponent: "friend", clock: 30 })).invite,
    {},
  );
  const page = await textOf(player, `/games/${timed.id}`);
  assert.match(page, /we stopped looking for another player/);
  assert.doesNotMatch(page, /Still looking/);
  const { headers } = await player.send(`/games/${waiting.id}`);
  assert.match(
    await textOf(player, headers.get("location")),
    /You stopped looking/,
  );
});
