import assert from "node:assert/strict";
import fixture from "../data/store_v1.json" with { type: "json" };
import { Player } from "../support/player.ts";
import { useServer } from "../support/server.ts";
import { assertHolds } from "../support/released.ts";

const site = useServer();

// Never edit the fixture: a new format gets a file of its own beside it.
Deno.test("everything stored in format 1 still opens, whole", async () => {
  for (const { key, value, counter } of fixture.entries) {
    const kept = key[0] === "game" ? { ...value, updated: Date.now() } : value;
    await site.kv.set(key, counter ? new Deno.KvU64(BigInt(counter)) : kept);
  }
  const player = new Player(site.url);
  player.cookie = fixture.cookie;
  for (const [path, expected] of Object.entries(fixture.answers)) {
    assertHolds(await player.ok(path), expected, path);
    assert.equal((await player.send(path)).status, 200, path);
  }
  assert.match((await player.send(fixture.daily)).text, /place 1 of 1/);
  assert.equal(site.server.printed.stderr, "");
});
