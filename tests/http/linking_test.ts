// What linking two devices does to all that each has played.

import assert from "node:assert/strict";
import { eventually } from "@/tests/support/eventually.ts";
import {
  allCells,
  clearGame,
  friendGame,
  linkDevice,
  Player,
} from "@/tests/support/player.ts";
import { startServer, useServer } from "@/tests/support/server.ts";

const site = useServer();
const players = (count, url = site.url) =>
  Promise.all(Array.from({ length: count }, async () => {
    const player = new Player(url);
    await player.send("/");
    return player;
  }));
const on = ({ url }, { cookie }) => Object.assign(new Player(url), { cookie });

Deno.test("a merge that is killed half way is finished by any later request", async () => {
  await using server = await startServer();
  using kv = await Deno.openKv(server.db);
  const [owner, device] = await players(2, server.url);
  for (let game = 0; game < 100; game++) {
    await Promise.all([owner.start(), device.start()]);
  }
  const linking = device.json((await owner.ok("/devices", {})).link, {}).catch(
    () => {},
  );
  const count = async ({ id }) =>
    (await Array.fromAsync(kv.list({ prefix: ["visitor", id, "games"] })))
      .length;
  while (await count(owner) <= 100);
  await server.crash();
  await linking;
  await server.start();
  assert.equal((await owner.ok("/record/download")).games.length, 200);
  assert.equal(await count(device), 0);
});

Deno.test("two devices that use each other's links at once become one player, counted once", async () => {
  await using other = await startServer({ BATTLESHIP_DB: site.server.db });
  const [first, second] = await players(2);
  for (const it of [first, second]) {
    await clearGame(site.kv, it, (await it.start()).id);
  }
  const links = [
    await first.ok("/devices", {}),
    await second.ok("/devices", {}),
  ];
  await Promise.all([
    first.ok(links[1].link, {}),
    on(other, second).ok(links[0].link, {}),
  ]);
  for (const it of [first, second]) {
    await eventually(async () =>
      assert.equal((await it.ok("/record")).totals.played, 2)
    );
  }
});

Deno.test("a game begun on a process that has not heard of the link is kept, and a sign-out there holds", async () => {
  await using other = await startServer({ BATTLESHIP_DB: site.server.db });
  const [owner, device, stranger] = await players(3);
  const [{ link }, theirs] = [
    await owner.ok("/devices", {}),
    await stranger.ok("/devices", {}),
  ];
  await on(other, device).ok("/record");
  await device.ok(link, {});
  const { id } = await on(other, device).start();
  await owner.ok(`/games/${id}`);

  const { devices } = await owner.ok("/devices");
  await on(other, device).ok("/record");
  await owner.ok("/devices/sign-out", { device: devices[1].device });
  await on(other, device).ok(theirs.link, {});
  assert.equal(await device.refusal(`/games/${id}`), "404 not_found");
  await owner.ok(`/games/${id}`);
});

Deno.test("recent wins are merged in the order of time, and an equalled best is called that", async () => {
  const [old, fresh] = await players(2);
  let id;
  for (
    const [player, misses] of [[old, 23], [old, 23], [fresh, 5], [fresh, 5]]
  ) await clearGame(site.kv, player, id = (await player.start()).id, misses);
  assert.match((await fresh.send(`/games/${id}`)).text, /equals your best/);
  await linkDevice(old, fresh);
  assert.match(
    (await old.send("/record")).text,
    /last 2 wins took 22.0 .* before them 40.0/,
  );
});

for (
  const [first, second, streak, charted] of [
    ["clear", "giveUp", 1, 1],
    ["clear", "clear", 1, 1],
    ["giveUp", "clear", 1, 0],
    ["begin", "clear", 1, 1],
    ["begin", "begin", 1, 1],
  ]
) {
  Deno.test(`of two attempts at a daily, the first finished stands: ${first}, then ${second}`, async () => {
    for (const isReversed of [false, true]) {
      const chart = async () =>
        (await Array.fromAsync(site.kv.list({ prefix: ["daily"] }))).reduce(
          (sum, { key, value }) =>
            sum + (key[2] === "scores" ? Number(value) : 0),
          0,
        );
      const before = await chart();
      const both = await players(2);
      const begun = [];
      for (const [at, way] of [first, second].entries()) {
        const { id } = await both[at].ok("/daily", {});
        if (way === "clear") await clearGame(site.kv, both[at], id, 9);
        if (way === "giveUp") await both[at].ok(`/games/${id}/resign`, {});
        if (way === "begin") begun.push(id);
      }
      await linkDevice(...isReversed ? both.toReversed() : both);
      for (const id of begun) await clearGame(site.kv, both[0], id, 9);
      assert.deepEqual([
        (await both[0].ok("/record")).totals.streak,
        await chart() - before,
      ], [streak, charted]);
    }
  });
}

Deno.test("a player keeps their own attempt through a chain of links", async () => {
  const [first, second, third] = await players(3);
  await first.ok("/daily", {});
  const { id } = await third.ok("/daily", {});
  await linkDevice(second, first);
  await linkDevice(third, second);
  assert.equal((await first.ok("/daily")).id, id);
});

Deno.test("a duel between devices that are then linked counts for nobody", async () => {
  const { id, host, guest } = await friendGame(site.url);
  await linkDevice(host, guest);
  await host.ok(`/games/${id}/resign`, {});
  assert.equal((await host.ok("/record")).totals.played, 0);
});

Deno.test("two groups cannot be linked into more than 20 devices", async () => {
  const groups = [await players(11), await players(10)];
  for (const [owner, ...others] of groups) {
    for (const it of others) await linkDevice(owner, it);
  }
  const { link } = await groups[0][0].ok("/devices", {});
  assert.equal(await groups[1][0].refusal(link, {}), "409 too_many_devices");
});

Deno.test("a daily stays played on every device after an erasure", async () => {
  const [first, second] = await players(2);
  await clearGame(site.kv, first, (await first.ok("/daily", {})).id);
  await linkDevice(first, second);
  await first.ok("/record/erase", {});
  for (const it of [first, second]) {
    assert.equal(await it.refusal("/daily", {}), "409 already_played");
  }
});

Deno.test("a taken seat says how to carry on if it is one's own", async () => {
  const [host, guest, later] = await players(3);
  const { invite } = await host.start({ opponent: "friend" });
  await guest.ok(invite, {});
  assert.match((await later.send(invite)).text, /If that was you/);
});

Deno.test("a game opens while its merge is still running", async () => {
  const [owner, device] = await players(2);
  const { id } = await device.start();
  for (let game = 0; game < 60; game++) await device.start();
  const linking = linkDevice(owner, device);
  for (const target of allCells().slice(0, 12)) await device.fire(id, target);
  await linking;
});
