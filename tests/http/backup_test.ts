import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { playEverything } from "@/tests/support/everything.ts";
import { Player } from "@/tests/support/player.ts";
import { assertHolds } from "@/tests/support/released.ts";
import { remoteTest, startRemoteKv } from "@/tests/support/remote_kv.ts";
import { launch, ROOT } from "@/tests/support/server.ts";

const site = useApp();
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

async function fillStore() {
  const host = new Player(site.url);
  await playEverything(site.kv, host, new Player(site.url));
  // A place in a queue lasts seconds, and the way back to it a day, which a
  // remote store cannot tell.
  for await (const { key } of site.kv.list({ prefix: [] })) {
    if (String(key).includes(" alternate ")) await site.kv.delete(key);
  }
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
  await using server = await startApp({ BATTLESHIP_DB: db });
  const moved = Object.assign(new Player(server.url), { cookie: host.cookie });
  assert.deepEqual(
    await moved.ok("/record/download"),
    await host.ok("/record/download"),
  );
}

Deno.test("a store is backed up while it serves, and restored with its expiries", async () => {
  const host = await fillStore();
  await move(site.server.db, beside("copy.db"));
  await assertSameStore(host, beside("copy.db"), 5000);
});

remoteTest("a site moves to a remote store and back", async () => {
  using remote = startRemoteKv();
  const host = await fillStore();
  await move(site.server.db, remote.url);
  await move(remote.url, beside("back.db"));
  await assertSameStore(host, beside("back.db"), 60_000);
});

Deno.test("restore refuses a cut or altered file and a store in use, and changes nothing", async () => {
  await fillStore();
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
      whole.slice(0, lastLine) + "\n" + whole.slice(lastLine),
      whole.replace(/(\n.*)\n/, "$1"),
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

Deno.test("a backup made by release 042e74e restores, and every kind of game in it plays on", async () => {
  const { writtenAt, cookie, games, download } = JSON.parse(
    await Deno.readTextFile(join(ROOT, "tests/data/backup_042e74e.json")),
  );
  const clock = beside("clock");
  await Deno.writeTextFile(clock, JSON.stringify({ time: writtenAt }));
  const db = beside("released.db");
  const { exited, printed } = launch({ BATTLESHIP_DB: db, CLOCK_FILE: clock }, {
    args: [
      "run",
      "-A",
      "--preload",
      "./tests/support/clock.ts",
      "scripts/backup.ts",
      "restore",
      "tests/data/backup_042e74e.jsonl",
    ],
  });
  assert.equal((await exited).code, 0, printed.stderr);
  await using server = await startAppAt(writtenAt, { BATTLESHIP_DB: db });
  const player = Object.assign(new Player(server.url), { cookie });
  assertHolds(await player.ok("/record/download"), download, "download");
  for (const [name, id] of Object.entries(games)) {
    assert.equal((await player.send(`/games/${id}`)).status, 200, name);
    const { status, ready } = await player.ok(`/games/${id}`);
    if (status === "placing" && !ready) await player.ready(id);
    if (status === "playing") {
      await player.fire(id, name === "computer" ? "F1 F2 F3 F4 F5" : "F6");
    }
  }
  assert.equal(server.printed.stderr, "");
});
