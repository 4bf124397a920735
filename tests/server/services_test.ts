// These need a clock, a solver or a store that HTTP cannot reach into.

import assert from "node:assert/strict";
import { RULES } from "@/engine/mod.ts";
import { readFigures } from "@/features/player/figures.ts";
import { dailyView, playDaily } from "@/features/today/daily.ts";
import { act } from "@/server/games/act.ts";
import { listGames } from "@/server/games/listing.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { startGame } from "@/server/games/start.ts";
import { viewOf } from "@/server/games/view.ts";
import { Refusal } from "@/server/refusal.ts";
import { tables } from "@/server/store/tables.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { peek } from "@/tests/support/player.ts";

const SOLO = { rules: RULES.classic };
const DUEL = { ...SOLO, opponent: "expert", turns: "alternate" };
const shoot = (context, id, target) =>
  act(context, id, [{ type: "fire", target }]);
const ready = (context, id) => act(context, id, [{ type: "ready" }]);

Deno.test("a daily begun before midnight is finished after it, and mends the streak", async () => {
  using kv = await Deno.openKv(":memory:");
  let now;
  const context = contextOn(kv, {
    now: () => Date.parse(now),
  });
  const begin = async (time) => {
    now = time;
    return (await playDaily(context)).id;
  };
  const clear = async (id) => {
    for (const cell of await peek(kv, id)) await shoot(context, id, cell);
    return await readFigures(context);
  };

  const first = await clear(await begin("2030-01-01T23:00Z"));
  assert.equal(first.streak, 1);
  const late = await begin("2030-01-02T23:59Z");
  now = "2030-01-03T00:01Z";
  assert.equal((await dailyView(context)).id, null);
  assert.equal((await clear(await begin(now))).streak, 2);
  assert.equal((await clear(late)).streak, 3);

  // One missed day is forgiven, and a second is not.
  for (const [day, expected] of [["04", 3], ["05", 3], ["06", 0]]) {
    now = `2030-01-${day}T12:00Z`;
    const { streak, longestStreak } = await readFigures(context);
    assert.deepEqual([streak, longestStreak], [expected, 3]);
  }
  assert.equal((await clear(await begin(now))).streak, 1);
  assert.equal((await readFigures(context)).longestStreak, 3);
});

Deno.test("the computer is given the terms and both sides' shots, and nothing else", async () => {
  using kv = await Deno.openKv(":memory:");
  const asked = [];
  const run = (_, job, ...args) => {
    asked.push(structuredClone(args));
    return job.work(...args);
  };
  const context = contextOn(kv, { workers: { run } });
  let game = await startGame(context, DUEL);
  await ready(context, game.id);
  for (const cell of ["A1", "B2", "C3", "D4"]) {
    game = await shoot(context, game.id, cell);
  }
  const { terms, you, them } = viewOf(context, game);
  assert.deepEqual(
    asked,
    them.shots.map((
      _,
      count,
    ) => [
      "expert",
      terms,
      them.shots.slice(0, count),
      you.shots.slice(0, terms.first === you.side ? count + 1 : count),
    ]),
  );
  assert.doesNotMatch(JSON.stringify(asked), /layout/);
});

Deno.test("if the computer cannot reply, the player's shot is not stored either", async () => {
  using kv = await Deno.openKv(":memory:");
  const context = contextOn(kv);
  const { workers, workers: { run } } = context.services;
  const { id } = await startGame(context, DUEL);
  await ready(context, id);
  workers.run = () => Promise.reject(new Refusal({ reason: "busy.solver" }));
  await assert.rejects(shoot(context, id, "A1"), /busy/);
  workers.run = run;
  assert.equal(
    viewOf(context, await shoot(context, id, "A1")).you.shots.length,
    1,
  );
});

Deno.test("the record page reads as much after 200 games as after 20", async () => {
  using kv = await Deno.openKv(":memory:");
  let reads = 0;
  const counting = contextOn({
    get: (key) => (reads++, kv.get(key)),
    getMany: (keys) => (reads += keys.length, kv.getMany(keys)),
    async *list(...args) {
      for await (const entry of kv.list(...args)) yield (reads++, entry);
    },
  });
  const costs = [];
  for (const more of [20, 180]) {
    for (let game = 0; game < more; game++) {
      await startGame(contextOn(kv), SOLO);
    }
    reads = 0;
    await Promise.all([readFigures(counting), listGames(counting, "games")]);
    costs.push(reads);
  }
  assert.deepEqual(costs, [22, 22]);
});

Deno.test("a shot is one commit, with the computer's reply and a game's end", async () => {
  using kv = await Deno.openKv(":memory:");
  let commits = 0;
  const atomic = () => {
    const operation = kv.atomic();
    const commit = operation.commit.bind(operation);
    return Object.assign(operation, { commit: () => (commits++, commit()) });
  };
  const context = contextOn({
    get: (key) => kv.get(key),
    getMany: (keys) => kv.getMany(keys),
    atomic,
    // Judging follows a game's end in a commit of its own, unless the server is stopping.
  }, { shutdown: { isStopping: true } });
  for (const request of [SOLO, { ...DUEL, opponent: "easy" }]) {
    const { id } = await startGame(context, request);
    if (request.opponent) await ready(context, id);
    commits = 0;
    for (const cell of await peek(kv, id)) await shoot(context, id, cell);
    assert.equal(commits, 17);
  }
});

Deno.test("a clock ends a solo hunt and a game against the computer too", async () => {
  using kv = await Deno.openKv(":memory:");
  let now = 0;
  const context = contextOn(kv, { now: () => now });
  for (const request of [SOLO, { ...DUEL, opponent: "easy" }]) {
    const { id } = await startGame(context, { ...request, clock: 30 });
    if (request.opponent) await ready(context, id);
    now += 29_000;
    await shoot(context, id, "A1");
    now += 30_000;
    assert.equal((await ownGame(context, id)).state.phase.reason, "timeout");
  }
});

Deno.test("onSave runs again after a lost race, and afterCommit only once", async () => {
  using kv = await Deno.openKv(":memory:");
  const calls = [];
  const feature = {
    async onSave(_, transaction) {
      await transaction.get(tables.probe("rival"));
      transaction.afterCommit(() => calls.push("committed"));
      if (calls.push("save") === 1) await kv.set(["probe", "rival"], 1);
    },
  };
  const context = contextOn(kv, { features: [feature] });
  const { id } = await startGame(context, SOLO);
  await assert.rejects(shoot(context, id, "Z99"));
  assert.deepEqual(calls, ["save", "save", "committed"]);
});
