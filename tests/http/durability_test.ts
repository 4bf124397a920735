import assert from "node:assert/strict";
import { request } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { VERSION } from "@/server/version.ts";
import { Player, statusIn, water } from "@/tests/support/player.ts";
import { startServer, useServer } from "@/tests/support/server.ts";

const site = useServer();
const cellsOf = ({ shots }) => shots.map(({ cell }) => cell);

Deno.test("every answered shot survives SIGKILL under load", async () => {
  const games = await Promise.all(Array.from({ length: 12 }, async () => {
    const player = new Player(site.url);
    const { id } = await player.start();
    return { player, id, targets: await water(site.kv, id), answered: [] };
  }));
  const underway = Promise.withResolvers();
  const playing = Promise.allSettled(
    games.map(async ({ player, id, targets, answered }) => {
      for (const target of targets) {
        await player.fire(id, target);
        if (answered.push(target) === 5) underway.resolve();
      }
    }),
  );
  await underway.promise;
  await site.server.crash();
  assert.ok((await playing).some(({ status }) => status === "rejected"));
  await site.server.start();
  for (const { player, id, answered } of games) {
    const stored = cellsOf(await player.ok(`/games/${id}`));
    assert.deepEqual(stored.slice(0, answered.length), answered);
    assert.ok(stored.length <= answered.length + 1);
  }
});

Deno.test("two servers on one file apply each shot exactly once", async () => {
  await using second = await startServer({ BATTLESHIP_DB: site.server.db });
  const players = [new Player(site.url), new Player(second.url)];
  const { id } = await players[0].start();
  players[1].cookie = players[0].cookie;
  const targets = await water(site.kv, id);
  for (const [turn, target] of targets.slice(0, 20).entries()) {
    assert.equal((await players[turn % 2].fire(id, target)).guesses, turn + 1);
  }
  const raced = await Promise.all(
    targets.slice(20).map((target) =>
      Promise.all(
        players.map(async (it) =>
          (await it.json(`/games/${id}`, { target })).status
        ),
      )
    ),
  );
  for (const statuses of raced) assert.deepEqual(statuses.sort(), [200, 409]);
  assert.deepEqual(
    cellsOf(await players[1].ok(`/games/${id}`)).sort(),
    targets.sort(),
  );
});

Deno.test("a failing store is a 503 and one log line, and the game is intact", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ target: "A1" });
  const database = new DatabaseSync(site.server.db, { timeout: 5000 });
  database.exec("alter table kv rename to hidden");
  try {
    const { status, headers, text } = await player.send(`/games/${id}`, {
      target: "A2",
    });
    assert.deepEqual([status, headers.get("retry-after")], [503, "2"]);
    assert.match(statusIn(text), /try again/);
    assert.equal(await player.refusal("/healthz"), "503 store_unavailable");
  } finally {
    database.exec("alter table hidden rename to kv");
    database.close();
  }
  assert.deepEqual(cellsOf(await player.fire(id, "A2")), ["A1", "A2"]);
  assert.deepEqual(await player.ok("/healthz"), {
    status: "ok",
    version: VERSION,
  });
  const lines = site.server.printed.stderr.trim().split("\n");
  assert.ok(lines.every((line) => JSON.parse(line).where === "store"));
});

Deno.test("a damaged or newer record is explained, kept, and locks nobody out", async () => {
  for (
    const [spoil, code] of [
      [() => "junk", "damaged_record"],
      [
        (it) => ({ ...it, events: [...it.events, "0A1", "0A1"] }),
        "damaged_record",
      ],
      [
        (it) => ({ ...it, terms: { ...it.terms, rules: "skirmish" } }),
        "damaged_record",
      ],
      [
        (it) => ({
          ...it,
          events: [{ type: "arranged", side: 1, fleet: "J1-J5" }],
        }),
        "damaged_record",
      ],
      [(it) => ({ ...it, version: 1 }), "damaged_record"],
      [(it) => ({ ...it, version: 3 }), "newer_record"],
    ]
  ) {
    const player = new Player(site.url);
    const { id } = await player.start();
    await site.kv.set(
      ["game", id],
      spoil((await site.kv.get(["game", id])).value),
    );
    const before = await site.kv.get(["game", id]);
    assert.equal(
      await player.refusal(`/games/${id}`, { target: "B2" }),
      `409 ${code}`,
    );
    const front = await player.send("/");
    assert.equal(front.status, 200);
    assert.match(statusIn(front.text), /can still start a new game/);
    assert.equal((await player.ok("/record")).games[0].view, null);
    const next = await player.start({ target: "A1" });
    assert.equal((await player.ok("/")).id, next.id);
    assert.deepEqual(await site.kv.get(["game", id]), before);
    assert.ok(!site.server.printed.stderr.includes(player.cookie.slice(11)));
  }
  assert.doesNotMatch(site.server.printed.stderr, /J1-J5/);
});

Deno.test("damaged totals are kept, and games still end", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  const key = ["visitor", player.id, "totals"];
  await site.kv.set(key, "junk");
  assert.equal((await player.ok(`/games/${id}/resign`, {})).status, "lost");
  assert.equal((await player.ok("/record")).totals, null);
  assert.equal((await site.kv.get(key)).value, "junk");
});

Deno.test("a game is kept for 180 idle days", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  const { value } = await site.kv.get(["game", id]);
  for (const [days, status] of [[179, 200], [181, 404]]) {
    await site.kv.set(["game", id], {
      ...value,
      updated: Date.now() - days * 86_400_000,
    });
    assert.equal((await player.send(`/games/${id}`)).status, status);
  }
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  Deno.test(`${signal} lets a request in flight finish`, async () => {
    const answered = Promise.withResolvers();
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const sent = request(`${site.url}/games`, {
      method: "POST",
      headers,
      agent: false,
    }, answered.resolve);
    sent.on("error", answered.reject).write("rules=");
    await sleep(300);
    const halting = site.server.halt(signal);
    await sleep(300);
    sent.end("classic");
    assert.equal((await answered.promise).resume().statusCode, 303);
    assert.equal((await halting).code, 0);
    await site.server.start();
  });
}
