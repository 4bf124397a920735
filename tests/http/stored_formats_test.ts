import assert from "node:assert/strict";
import fixture from "@/tests/data/store_v1.json" with { type: "json" };
import { useApp } from "@/tests/support/app.ts";
import { Player } from "@/tests/support/player.ts";
import { assertHolds } from "@/tests/support/released.ts";

const site = useApp();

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
  assert.match(
    (await player.send(fixture.daily)).text,
    /too rare for the chart/,
  );
  assert.equal(site.server.printed.stderr, "");
});

Deno.test("a write keeps the fields that it does not know", async () => {
  const player = new Player(site.url);
  await player.ok(`/games/${(await player.start()).id}/resign`, {});
  const { id } = await player.start();
  const [game, totals] = [["game", id], ["visitor", player.id, "totals"]];
  const parts = {
    game: (it) => [it, it.terms, it.terms.rules, it.events[0]],
    visitor: (it) => [it, it.solo[0]],
  };
  for (const key of [game, totals]) {
    const { value } = await site.kv.get(key);
    for (const part of parts[key[0]](value)) part.later = true;
    await site.kv.set(key, value);
  }
  await player.ok(`/games/${id}/resign`, {});
  assert.equal((await site.kv.get(totals)).value.solo[0].played, 2);
  for (const key of [game, totals]) {
    const { value } = await site.kv.get(key);
    assert.ok(parts[key[0]](value).every(({ later }) => later));
  }
});

Deno.test("a session that points to another player opens that player's games", async () => {
  const [owner, device] = [new Player(site.url), new Player(site.url)];
  const { id } = await owner.start();
  await device.send("/");
  await site.kv.set(["session", device.id], { version: 1, player: owner.id });
  assert.equal((await device.fire(id, "A1")).guesses, 1);
});
