import assert from "node:assert/strict";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  friendGame,
  linkDevice,
  peek,
  Player,
  storedText,
} from "@/tests/support/player.ts";

const site = useApp();

async function clearOne(player) {
  const { id } = await player.start();
  await player.fire(id, ...await peek(site.kv, id));
}

Deno.test("a link joins once, by its button, and what the device had played is kept", async () => {
  const { id, host: tablet, guest: friend } = await friendGame(site.url);
  const phone = new Player(site.url);
  for (const it of [phone, tablet]) await clearOne(it);
  const daily = await tablet.ok("/daily", { target: "A1" });
  const { link } = await phone.ok("/devices", {});
  assert.match(
    (await tablet.send(link)).text,
    /Both devices will share everything/,
  );
  assert.equal(
    (await phone.ok("/record")).games.length,
    1,
    "opening it joins nothing",
  );

  await Promise.all([tablet.ok(link, {}), tablet.ok(link, {})]);
  const record = await phone.ok("/record");
  assert.deepEqual([record.games.length, record.totals.solo[0].cleared], [
    4,
    2,
  ]);
  assert.deepEqual(await tablet.ok("/record"), record);
  assert.equal((await phone.ok("/daily")).id, daily.id);
  await friend.ok(`/games/${id}/resign`, {});
  assert.equal((await phone.ok("/record")).totals.duels[0].won, 1);
  assert.equal(await friend.refusal(link, {}), "404 not_found");
  const stored = await storedText(site.kv);
  assert.ok(!stored.includes(link.split("/")[2]));
});

Deno.test("a link lasts ten minutes, or until the next is made", async () => {
  const start = Date.now();
  await using server = await startAppAt(start);
  const [owner, device] = [new Player(server.url), new Player(server.url)];
  const links = [
    await owner.ok("/devices", {}),
    await owner.ok("/devices", {}),
  ];
  assert.equal(await device.refusal(links[0].link, {}), "404 not_found");
  server.setClock(start + 9 * 60_000);
  await device.ok(links[1].link);
  server.setClock(start + 11 * 60_000);
  assert.equal(await device.refusal(links[1].link, {}), "404 not_found");
});

Deno.test("any device can be signed out, the first one too, and it never comes back", async () => {
  const [first, second, stranger] = [1, 2, 3].map(() => new Player(site.url));
  const { id } = await first.start();
  await linkDevice(first, second);
  const { devices } = await second.ok("/devices");
  assert.deepEqual(devices.map(({ current }) => current), [false, true]);
  await stranger.ok("/devices/sign-out", { device: devices[1].device });
  await second.ok("/devices/sign-out", { device: devices[0].device });
  assert.equal(await first.refusal(`/games/${id}`), "404 not_found");

  await linkDevice(stranger, first);
  await stranger.ok("/record/erase", {});
  assert.equal(await first.refusal(`/games/${id}`), "404 not_found");
  await second.ok(`/games/${id}`);
});

Deno.test("erasing covers every device, and parts them", async () => {
  const [first, second] = [new Player(site.url), new Player(site.url)];
  await first.ok("/record/name", { name: "Erasable" });
  await first.start();
  await linkDevice(first, second);
  const traces = [first.id, second.id, "Erasable"];
  await second.ok("/record/erase", {});
  const stored = await storedText(site.kv);
  assert.ok(traces.every((it) => !stored.includes(it)));
  await second.start();
  assert.deepEqual((await first.ok("/record")).games, []);
});
