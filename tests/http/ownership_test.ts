// Every stored key belongs to somebody, who merges and erases it with its
// player.

import assert from "node:assert/strict";
import { unjudgedTable } from "@/features/coach/judging.ts";
import { removedTable } from "@/features/groups/codes.ts";
import { FEATURES } from "@/features/mod.ts";
import { flagTable } from "@/features/today/daily_store.ts";
import { isInTable } from "@/server/store/table.ts";
import { allTables, tables } from "@/server/store/tables.ts";
import { startApp } from "@/tests/support/app.ts";
import { openStream } from "@/tests/support/events.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { playEverything } from "@/tests/support/everything.ts";
import { peek, Player, water } from "@/tests/support/player.ts";

const TABLES = allTables(FEATURES);

async function everythingPlayed(server) {
  const kv = await Deno.openKv(server.db);
  const [player, friend] = [new Player(server.url), new Player(server.url)];
  const games = await playEverything(kv, player, friend);
  const entries = () => Array.fromAsync(kv.list({ prefix: [] }));
  return { player, friend, games, entries, [Symbol.dispose]: () => kv.close() };
}

/** The keys that name any of these, in the key or in the value. */
function traces(entries, ...texts) {
  return entries.filter(({ key, value }) =>
    texts.some((text) =>
      `${key} ${Deno.inspect(value, { depth: 9, iterableLimit: 999 })}`
        .includes(text)
    )
  ).map(({ key }) => key.join(" "));
}

Deno.test("every key is of a declared kind, lives no longer than that says, and is erased with its player", async () => {
  await using server = await startApp();
  using played = await everythingPlayed(server);
  const { player, games } = played;
  await using stream = await openStream(
    player,
    `/games/${games.friend}/events?presence`,
  );
  await stream.next();
  await eventually(async () =>
    assert.deepEqual(traces(await played.entries(), "unjudged,"), [])
  );
  const { id } = player;
  const before = await played.entries();
  for (const { key, value } of before) {
    const kind = TABLES.find((it) => isInTable(key, it));
    assert.ok(kind, `${key.join(" ")} belongs to nobody`);
    assert.ok(
      (value.expires ?? 0) <= Date.now() + kind.lifetime,
      key.join(" "),
    );
  }
  const download = await player.ok("/record/download");
  assert.deepEqual([
    download.games.length,
    download.devices.length,
    download.challenges.flatMap(({ results }) => results),
  ], [Object.keys(games).length, 2, [{ name: "Friend", shots: 26 }]]);

  await player.ok("/record/erase", {});
  const after = await played.entries();
  assert.deepEqual(traces(after, id, "Everything"), []);
  const unused = TABLES.filter((kind) =>
    ![...before, ...after].some(({ key }) => isInTable(key, kind))
  );
  // Only the site's admin removes a code, and the others are gone by the end
  // of the request that makes them, or soon after. Only earlier releases set a daily's flag.
  assert.deepEqual(
    unused.map(({ pattern }) => pattern),
    [
      tables.merging,
      tables.leaving,
      tables.probe,
      removedTable,
      unjudgedTable,
      flagTable,
    ].map((
      { pattern },
    ) => pattern),
    "playEverything must store every kind of key",
  );
});

Deno.test("a merge gives the target every key of a player's, and keeps the better figures", async () => {
  await using server = await startApp();
  using played = await everythingPlayed(server);
  const { player, games } = played;
  const mergeTarget = new Player(server.url);
  const { id } = await mergeTarget.start();
  using kv = await Deno.openKv(server.db);
  await mergeTarget.fire(
    id,
    ...(await water(kv, id)).slice(0, 30),
    ...await peek(kv, id),
  );
  // The player who has finished more keeps their id.
  for (const _ in games) {
    await mergeTarget.ok(`/games/${(await mergeTarget.start()).id}/resign`, {});
  }
  const keysOf = async ({ id }) =>
    (await played.entries()).filter(({ key }) =>
      key[1] === id && key[0] === "visitor"
    ).map(({ key }) => key.slice(2).join(" "));
  const owned = await keysOf(player);
  const { challenge } = await player.ok(`/games/${games.won}`);

  await player.ok((await mergeTarget.ok("/devices", {})).link, {});
  const inherited = await keysOf(mergeTarget);
  assert.deepEqual(owned.filter((key) => !inherited.includes(key)), []);
  assert.deepEqual(await keysOf(player), []);
  assert.equal((await mergeTarget.ok("/record")).totals.solo[0].best, 26);
  assert.equal((await mergeTarget.ok(challenge)).results[0].name, "Friend");
  assert.equal(
    (await mergeTarget.send(`${challenge}/results.csv`)).status,
    200,
  );

  await mergeTarget.ok("/record/erase", {});
  assert.deepEqual(traces(await played.entries(), player.id, "Everything"), []);
});

Deno.test("a feature that stores keys of a player's says what becomes of them", () => {
  const storing = FEATURES.filter(({ tables = [] }) =>
    tables.some(({ pattern }) => pattern[0] === "visitor")
  );
  assert.ok(storing.length > 0 && storing.every(({ player }) => player));
});
