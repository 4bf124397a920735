import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { friendGame, peek, Player, water } from "../support/player.ts";
import { remoteTest, startRemoteKv } from "../support/remote_kv.ts";
import { launch, startServer, useServer } from "../support/server.ts";

const site = useServer();
const beside = (name) => join(site.server.db, "..", name);

async function task(name, file, store) {
  const { exited, printed } = launch({ BATTLESHIP_DB: store }, {
    args: ["task", "-q", name, file],
  });
  return { code: (await exited).code, ...printed };
}

async function move(from, to) {
  const file = beside("backup.jsonl");
  for (const [name, store] of [["backup", from], ["restore", to]]) {
    const { code, stdout, stderr } = await task(name, file, store);
    assert.equal(code, 0, stderr);
    assert.match(stdout, /\d+ keys/);
  }
}

/** A record of every kind. */
async function playEverything() {
  const { host } = await friendGame(site.url);
  const { id } = await host.ok("/daily", {});
  await host.fire(
    id,
    ...(await water(site.kv, id)).slice(0, 9),
    ...await peek(site.kv, id),
  );
  await host.send(`/games/${id}/review`);
  await host.start({ target: "A1" });
  return host;
}

async function assertSameStore(host, db, slackMs) {
  const [before, after] = [site.server.db, db].map((path) => {
    using sqlite = new DatabaseSync(path);
    return sqlite.prepare(
      "select hex(k) as k, expiration_ms as at from kv order by k",
    ).all();
  });
  assert.deepEqual(after.map(({ k }) => k), before.map(({ k }) => k));
  before.forEach(({ k, at }, index) =>
    assert.ok(Math.abs(after[index].at - at) < slackMs, k)
  );
  await using server = await startServer({ BATTLESHIP_DB: db });
  const moved = Object.assign(new Player(server.url), { cookie: host.cookie });
  assert.deepEqual(
    await moved.ok("/record/download"),
    await host.ok("/record/download"),
  );
}

Deno.test("a store is backed up while it serves, and restored with its expiries", async () => {
  const host = await playEverything();
  await move(site.server.db, beside("copy.db"));
  await assertSameStore(host, beside("copy.db"), 5000);
});

remoteTest("a site moves to a remote store and back", async () => {
  using remote = startRemoteKv();
  const host = await playEverything();
  await move(site.server.db, remote.url);
  await move(remote.url, beside("back.db"));
  await assertSameStore(host, beside("back.db"), 60_000);
});

Deno.test("restore refuses a cut or altered file and a store in use, and changes nothing", async () => {
  await playEverything();
  const [file, bad] = [beside("whole.jsonl"), beside("bad.jsonl")];
  await task("backup", file, site.server.db);
  const whole = await Deno.readTextFile(file);
  const lastLine = whole.lastIndexOf("\n", whole.length - 2);
  for (
    const text of [
      "",
      "junk\n",
      whole.slice(0, 900),
      whole.slice(0, lastLine + 1),
      whole.replace("classic", "classix"),
    ]
  ) {
    await Deno.writeTextFile(bad, text);
    const { code, stderr } = await task("restore", bad, beside("new.db"));
    assert.equal(code, 1);
    assert.match(stderr, /^Cannot restore: .*(cut short|not a backup).*\n$/);
    assert.ok(!existsSync(beside("new.db")));
  }
  const everything = () => Array.fromAsync(site.kv.list({ prefix: [] }));
  const before = await everything();
  assert.match(
    (await task("restore", file, site.server.db)).stderr,
    /not empty/,
  );
  assert.match(
    (await task("backup", site.server.db, site.server.db)).stderr,
    /the store itself/,
  );
  assert.match(
    (await task("backup", file, beside("none.db"))).stderr,
    /no store at/,
  );
  assert.deepEqual(await everything(), before);
});
