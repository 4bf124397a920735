// A player is the same on every device and every page.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  clearGame,
  friendGame,
  linkDevice,
  Player,
} from "@/tests/support/player.ts";

const START = Date.parse("2027-06-01T12:00Z");
const site = useApp();
const newPlayer = () => new Player(site.url);
const streakOf = async (player) => (await player.ok("/record")).totals.streak;

Deno.test("the player with a history keeps their generated name, whoever makes the link", async () => {
  const { id, host, guest } = await friendGame(site.url);
  const { opponentName } = await guest.ok(`/games/${id}`);
  const laptop = newPlayer();
  await linkDevice(laptop, host);
  assert.equal((await guest.ok(`/games/${id}`)).opponentName, opponentName);
  assert.equal((await laptop.ok(`/games/${id}`)).status, "playing");
});

Deno.test("linking joins streaks and never shortens one; an old daily is shared with its own link, and not with today's streak", async () => {
  await using app = await startAppAt(START);
  using kv = await Deno.openKv(app.db);
  const [phone, laptop, tablet, desktop] = [0, 1, 2, 3].map(() =>
    new Player(app.url)
  );
  const games = [];
  for (let day = 0; day < 10; day++) {
    app.setClock(START + day * DAY);
    if (day === 9) {
      await tablet.ok(
        `/games/${(await tablet.ok("/daily", {})).id}/resign`,
        {},
      );
    }
    const device = day % 2 ? phone : laptop;
    games.push(await device.ok("/daily", {}));
    await clearGame(kv, device, games.at(-1).id);
  }
  await linkDevice(phone, laptop);
  assert.equal(await streakOf(phone), 10);
  await linkDevice(phone, tablet);
  assert.equal(await streakOf(phone), 10);
  app.setClock(START + 10 * DAY);
  await desktop.ok(`/games/${(await desktop.ok("/daily", {})).id}/resign`, {});
  await linkDevice(phone, desktop);
  assert.equal(await streakOf(phone), 10);
  const { id, dailyNumber } = games[2];
  const { text } = await phone.send(`/games/${id}/share`);
  assert.match(text, new RegExp(`/daily\\?number=${dailyNumber}<`));
  assert.doesNotMatch(text, /🔥/u);
});

Deno.test("after a link, the latest hunt is resumed, whichever device had it", async () => {
  for (const isMakersLatest of [true, false]) {
    const [old, current] = [newPlayer(), newPlayer()];
    await old.start({ target: "A1" });
    await sleep(5);
    const { id } = await current.start({ target: "B2" });
    await (isMakersLatest
      ? linkDevice(current, old)
      : linkDevice(old, current));
    assert.equal((await old.ok("/")).id, id);
  }
});

Deno.test("a daily that was begun on a phone is untouched by a laptop that erased its own", async () => {
  const [phone, laptop] = [newPlayer(), newPlayer()];
  await laptop.ok("/daily", { target: "A1" });
  await laptop.ok("/record/erase", {});
  const { id } = await phone.ok("/daily", {});
  await linkDevice(phone, laptop);
  await clearGame(site.kv, phone, id, 10);
  assert.equal(await streakOf(phone), 1);
});

Deno.test("the front page offers a duel with the computer that was left", async () => {
  const player = newPlayer();
  const { id } = await player.ready(
    (await player.start({ opponent: "easy" })).id,
  );
  assert.match(
    (await player.send("/")).text,
    new RegExp(`href="/games/${id}"`),
  );
  await player.ok(`/games/${id}/resign`, {});
  assert.doesNotMatch((await player.send("/")).text, new RegExp(id));
});

Deno.test("a signed-out phone is told so, and signing out offers a new recovery code", async () => {
  const [laptop, phone] = [newPlayer(), newPlayer()];
  await laptop.ok("/recovery", {});
  await linkDevice(laptop, phone);
  const { id } = await phone.start({ opponent: "easy" });
  const { device } = (await phone.ok("/devices")).devices.find(({ current }) =>
    current
  );
  const { headers } = await laptop.send("/devices/sign-out", { device });
  assert.match(
    (await laptop.send(headers.get("location"))).text,
    /Make a new one/,
  );
  assert.match((await phone.send(`/games/${id}`)).text, /was signed out/);
  assert.match(
    (await phone.json(`/games/${id}`, { target: "A1" })).body.error.message,
    /was signed out/,
  );
});

Deno.test("the download has the aim of each reviewed game", async () => {
  const player = newPlayer();
  const { id } = await player.start();
  await clearGame(site.kv, player, id, 3);
  const { review } = await player.ok(`/games/${id}/review`);
  const [{ game, aim }] = (await player.ok("/record/download")).reviews;
  assert.deepEqual([game, aim], [id, review.accuracy]);
});

Deno.test("playing again keeps a hunt's clock, and a preview keeps the chosen character", async () => {
  const player = newPlayer();
  const { id } = await player.start({ clock: 30, target: "A1" });
  await player.ok(`/games/${id}/resign`, {});
  const { text } = await player.send(`/games/${id}`);
  assert.match(text.split('id="ending"')[1], /name="clock" value="30"/);
  assert.match(
    (await player.send("/games?rank=admiral&rules=custom")).text,
    /value="admiral" checked/,
  );
});
