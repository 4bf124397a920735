// The defaults are safe, and the outside world is as we assume.

import assert from "node:assert/strict";
import { join } from "node:path";
import { FEATURES } from "@/features/mod.ts";
import { fetchFresh } from "@/scripts/fetch_fresh.ts";
import { exportEntries } from "@/server/backup/export.ts";
import { importEntries } from "@/server/backup/import.ts";
import { clientAddress, isHttps } from "@/server/http/client.ts";
import { readSettings } from "@/server/settings.ts";
import { Database } from "@/server/store/database.ts";
import { allTables } from "@/server/store/tables.ts";
import { startApp } from "@/tests/support/app.ts";
import { friendGame, Player } from "@/tests/support/player.ts";

const modeOf = (path) => (Deno.statSync(path).mode & 0o777).toString(8);

Deno.test("a store's folder and files are private, also those of an earlier release", async () => {
  const parent = await Deno.makeTempDir();
  Deno.chmodSync(parent, 0o755);
  const [folder, db] = [join(parent, "data"), join(parent, "data/games.db")];
  for (const wasOpen of [false, true]) {
    if (wasOpen) {
      Deno.chmodSync(folder, 0o755);
      Deno.chmodSync(db, 0o644);
    }
    await using _ = await startApp({ BATTLESHIP_DB: db });
    assert.deepEqual([folder, db, `${db}-wal`, `${db}-shm`].map(modeOf), [
      "700",
      "600",
      "600",
      "600",
    ]);
  }
  await (await startApp({ BATTLESHIP_DB: join(parent, "beside.db") })).halt();
  assert.deepEqual([parent, join(parent, "beside.db")].map(modeOf), [
    "755",
    "600",
  ]);
  await Deno.remove(parent, { recursive: true });
});

Deno.test("by default only a proxy on this machine is trusted", () => {
  const headers = {
    "x-forwarded-for": "203.0.113.9",
    "x-forwarded-proto": "https",
  };
  const request = new Request("http://example.test/", { headers });
  const isTrusted = (variables, hostname) => {
    const settings = readSettings(new Map(Object.entries(variables)));
    const isHeard =
      clientAddress(settings, request, { hostname }) === "203.0.113.9";
    assert.equal(isHttps(settings, request, { hostname }), isHeard);
    return isHeard;
  };
  const peers = [
    "127.0.0.1",
    "::1",
    "::ffff:127.0.0.1",
    "192.0.2.127",
    "::1:2",
  ];
  assert.deepEqual(peers.map((it) => isTrusted({}, it)), [
    true,
    true,
    true,
    false,
    false,
  ]);
  assert.ok(!isTrusted({ BATTLESHIP_TRUST_PROXY: "0" }, "127.0.0.1"));
  assert.ok(isTrusted({ BATTLESHIP_TRUST_PROXY: "1" }, "192.0.2.127"));
});

Deno.test("a backup of a store that changes under it counts each game once", async () => {
  await using server = await startApp();
  using kv = await Deno.openKv(server.db);
  const duels = [];
  for (let count = 0; count < 40; count++) {
    duels.push(await friendGame(server.url));
  }
  // After each page that is read, more games end.
  const open = [...duels];
  const busy = new Database(kv);
  busy.call = async (_, request) => {
    const result = await request(kv);
    for (
      const { id, host } of Array.isArray(result) ? open.splice(0, 12) : []
    ) {
      await host.ok(`/games/${id}/resign`, {});
    }
    return result;
  };
  const entries = await Array.fromAsync(
    exportEntries(busy, allTables(FEATURES)),
  );
  using restored = await Deno.openKv(":memory:");
  await importEntries(new Database(restored), entries, "hash");
  let ended = 0;
  for (const { id, host, guest } of duels) {
    const isOver = !!(await restored.get(["game", id])).value.ended;
    ended += isOver;
    for (const { id: player } of [host, guest]) {
      const totals = await restored.get(["visitor", player, "totals"]);
      const unfinished = await Array.fromAsync(
        restored.list({ prefix: ["visitor", player, "open"] }),
      );
      assert.deepEqual([!!totals.value, unfinished.length], [isOver, +!isOver]);
    }
  }
  assert.ok(ended > 0);
});

Deno.test("the stylesheets name the font as the page preloads it, which Fresh leaves alone", async () => {
  await using server = await startApp();
  const player = new Player(server.url);
  const { text } = await player.send("/");
  const styles = await player.send(
    text.match(/rel="stylesheet" href="([^"]*)"/)[1],
  );
  const [, font] = styles.text.match(/url\("?\.(\/rubik-latin[^")]*)/);
  assert.ok(text.includes(`href="${font}"`));
});

Deno.test("a download of Fresh is given up only if JSR has never answered", async () => {
  const downloading = (
    line,
  ) => ["eval", `console.error("${line}"); setTimeout(() => {}, 2500)`];
  const [silent, slow] = await Promise.all([
    fetchFresh(
      downloading("Download https://jsr.io/@fresh/core/meta.json"),
      1500,
    ),
    fetchFresh(
      downloading("Download https://jsr.io/@fresh/core/2.3.3_meta.json"),
      1500,
    ),
  ]);
  assert.deepEqual([silent.isUnreachable, slow], [true, undefined]);
});
