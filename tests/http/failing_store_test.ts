import assert from "node:assert/strict";
import { request } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { eventually } from "@/tests/support/eventually.ts";
import { Player } from "@/tests/support/player.ts";
import { launch, startServer } from "@/tests/support/server.ts";

/** A post whose body never ends; gives the status of its answer. */
function stalledUpload(url) {
  return new Promise((resolve) => {
    request(
      `${url}/games`,
      { method: "POST", agent: false },
      (it) => resolve(it.resume().statusCode),
    )
      .on("error", () => resolve("cut")).write("rules=");
  });
}

Deno.test("after a clean stop, the one file holds every game", async () => {
  await using server = await startServer();
  const player = new Player(server.url);
  for (let game = 0; game < 50; game++) await player.start();
  await server.halt();
  await Deno.copyFile(server.db, `${server.db}.copy`);
  using kv = await Deno.openKv(`${server.db}.copy`);
  assert.equal(
    (await Array.fromAsync(kv.list({ prefix: ["game"] }))).length,
    50,
  );
});

Deno.test("a deleted file is noticed: a 503 and one log line", async () => {
  await using server = await startServer();
  const player = new Player(server.url);
  await player.start();
  await Deno.remove(server.db);
  await eventually(async () =>
    assert.equal(await player.refusal("/healthz"), "503 store_unavailable")
  );
  assert.equal(await player.refusal("/games", {}), "503 store_unavailable");
  assert.match(JSON.parse(server.printed.stderr).error, /deleted or replaced/);
});

Deno.test("a store that reads but takes no writes is unhealthy, and stops a start", async () => {
  await using server = await startServer();
  using sqlite = new DatabaseSync(server.db, { timeout: 5000 });
  sqlite.exec(
    "create trigger jam before insert on kv begin select raise(fail, 'disk is full'); end",
  );
  const player = new Player(server.url);
  assert.equal(await player.refusal("/healthz"), "503 store_unavailable");
  const { exited, printed } = launch({ BATTLESHIP_DB: server.db });
  assert.equal((await exited).code, 1);
  assert.match(
    printed.stderr,
    /^Cannot start: the database cannot be written to .*disk is full/,
  );
  sqlite.exec("drop trigger jam");
  await player.ok("/healthz");
});

Deno.test("a stalled upload times out, and does not keep a stopping server at work", async () => {
  await using server = await startServer();
  assert.equal(await stalledUpload(server.url), 408);
  const player = new Player(server.url);
  const stalled = stalledUpload(server.url);
  await player.start();
  const halting = server.halt();
  await eventually(
    async () => assert.equal(await player.refusal("/games", {}), "503 busy"),
    20,
  );
  assert.deepEqual([(await halting).code, await stalled], [0, "cut"]);
});

Deno.test("500 games of one player end at once, on two servers, and all count", async () => {
  await using server = await startServer();
  await using other = await startServer({ BATTLESHIP_DB: server.db });
  const players = [new Player(server.url), new Player(other.url)];
  const ids = [];
  while (ids.length < 500) ids.push((await players[0].start()).id);
  players[1].cookie = players[0].cookie;
  await Promise.all(
    ids.map((id, index) => players[index % 2].ok(`/games/${id}/resign`, {})),
  );
  assert.equal((await players[0].ok("/record")).totals.played, 500);
});

Deno.test("a game begun during an erasure is erased or listed", async () => {
  await using server = await startServer();
  const player = new Player(server.url);
  for (let game = 0; game < 300; game++) await player.start();
  const { cookie } = player;
  const asBefore = () => Object.assign(new Player(server.url), { cookie });
  const erasing = player.ok("/record/erase", {});
  const ids = [];
  while (ids.length < 60) ids.push((await asBefore().start()).id);
  await erasing;
  const listed = (await asBefore().ok("/record/download")).games.map(({ id }) =>
    id
  );
  for (const id of ids) {
    assert.equal(
      (await asBefore().json(`/games/${id}`)).status,
      listed.includes(id) ? 200 : 404,
    );
  }
});
