// Sharing a day, and comparing days with friends.

import assert from "node:assert/strict";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { textOf, winHunt } from "@/tests/support/hunts.ts";
import { linkDevice, Player } from "@/tests/support/player.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

const site = useApp();
const newPlayer = (url = site.url) => new Player(url);
const friendsOf = async (player) => (await player.ok("/today")).friends;

/** A named player who has sunk today's fleet after this many misses, and their link. */
async function sender(name, misses = 10, { url, kv } = site) {
  const player = newPlayer(url);
  await player.ok("/record/name", { name });
  await winHunt(kv, player, await player.ok("/daily", {}), misses);
  return Object.assign(player, { link: (await player.ok("/today")).link });
}

Deno.test("a link comes with the first finished game, opens on its sender, and names no square", async () => {
  assert.equal((await newPlayer().ok("/today")).link, undefined);
  const ann = await sender("<Ann>");
  assert.match(ann.link, /^\/d\/\w{13}$/);
  assert.equal((await ann.ok("/today")).link, ann.link);
  const { name, shots, aim, ...rest } = await newPlayer().ok(ann.link);
  assert.deepEqual([name, shots, aim > 0, Object.keys(rest)], [
    "<Ann>",
    27,
    true,
    ["date"],
  ]);
  const { text } = await newPlayer().send(ann.link);
  assert.match(
    text,
    /og:title" content="&lt;Ann> sank the day's fleet in 27 shots/,
  );
  const [, shared] = (await ann.send("/today")).text.match(
    /data-passes="([^"]*)"/,
  );
  assert.match(
    shared,
    /^Battleship #\d+ {2}🔥 1\n27 shots, \d+% aim\n(🟩){5}(🌊){3}\n(🟩){4}\n(🟩){3}\n(🟩){3}\n(🟩){2}\nhttp\S+\/d\/\w+$/u,
  );
});

Deno.test("opening a link shares nothing; following it shows who has played, and then their figures", async () => {
  const [ann, ben] = [await sender("Ann"), newPlayer()];
  await ben.send(ann.link);
  assert.deepEqual(await friendsOf(ann), []);
  const hidden = {
    name: "Ann",
    played: true,
    shots: null,
    aim: null,
    solitaire: null,
    puzzles: null,
  };
  for (let times = 0; times < 2; times++) {
    assert.deepEqual((await ben.ok(ann.link, { name: "Ben" })).friends, [
      hidden,
    ]);
  }
  assert.match(await textOf(ben, "/"), /Today Ann has played/);
  assert.doesNotMatch(await textOf(ben, "/today"), /27/);
  const { id } = await winHunt(site.kv, ben, await ben.ok("/daily", {}), 12);
  assert.match(
    await textOf(ben, `/games/${id}`),
    /Number 2 among your friends.*1 \S* ?Ann 27 \d+% – – 2 \S* ?You 29 \d+%/,
  );
  const puzzle = await ben.ok("/solitaire/today");
  await ben.ok(`/solitaire/${puzzle.id}`, {
    ...rightAnswer(puzzle),
    seconds: 182,
  });
  for (const it of (await ben.ok("/puzzles/today")).puzzles) {
    await ben.ok(`/puzzles/${it.id}`, { show: "yes" });
  }
  const [{ aim, ...row }] = await friendsOf(ann);
  assert.deepEqual(row, {
    name: "Ben",
    played: true,
    shots: 29,
    solitaire: 182,
    puzzles: 0,
  });
  assert.equal(aim, (await ben.ok(`/games/${id}/review`)).review.accuracy);
});

Deno.test("consent is by pair: a duel's friend sees nothing, and a removed friend is not brought back", async () => {
  const [ann, ben, cat] = [
    await sender("Ann"),
    await sender("Ben"),
    await sender("Cat"),
  ];
  await ben.ok((await ann.start({ opponent: "friend" })).invite, {});
  assert.deepEqual(await friendsOf(ben), []);
  for (const it of [ben, cat]) await it.ok(ann.link, {});
  assert.deepEqual((await friendsOf(cat)).map(({ name }) => name), ["Ann"]);
  await ann.ok(
    `/friends/${(await ann.ok("/friends")).friends[0].id}/remove`,
    {},
  );
  assert.deepEqual(await friendsOf(ben), []);
  assert.equal(await ben.refusal(ann.link, {}), "409 seat_taken");
  assert.equal(await ann.refusal(ben.link, {}), "409 seat_taken");
  await ben.ok((await ann.start({ opponent: "friend" })).invite, {});
  assert.deepEqual(await friendsOf(ben), []);
});

Deno.test("a link adds twenty friends at most, behind those there are, and can be withdrawn", async () => {
  const [ann, ben] = [await sender("Ann"), newPlayer()];
  await ben.ok((await ann.start({ opponent: "friend" })).invite, {
    name: "Ben",
  });
  for (let count = 0; count < 20; count++) await newPlayer().ok(ann.link, {});
  assert.equal(await newPlayer().refusal(ann.link, {}), "409 seat_taken");
  const { friends } = await ann.ok("/friends");
  assert.deepEqual([friends.length, friends[0].name], [21, "Ben"]);
  await ann.ok("/today", { withdraw: "yes" });
  assert.equal(await newPlayer().refusal(ann.link), "404 not_found");
  const { link, friends: kept } = await ann.ok("/today");
  assert.deepEqual([link === ann.link, kept.length], [false, 20]);
});

Deno.test("a link and its friends follow a merge, are in the download, and go with an erasure", async () => {
  const [ann, ben, laptop] = [await sender("Ann"), newPlayer(), newPlayer()];
  await ben.ok(ann.link, {});
  for (let games = 0; games < 2; games++) {
    await winHunt(site.kv, laptop, await laptop.start());
  }
  await linkDevice(laptop, ann);
  assert.equal((await newPlayer().ok(ann.link)).shots, 27);
  assert.deepEqual(
    (await friendsOf(ben)).map(({ name, played }) => [name, played]),
    [["Ann", true]],
  );
  const { days, dayLinks } = await laptop.ok("/record/download");
  assert.deepEqual([days[0].shots, dayLinks[0].link], [27, ann.link]);
  await laptop.ok("/record/erase", {});
  assert.equal(await ben.refusal(ann.link), "404 not_found");
  assert.deepEqual(await friendsOf(ben), []);
});

Deno.test("on a later day a link says so and offers that day's fleet, and it lasts seven days", async () => {
  const start = Date.parse("2027-03-01T12:00Z");
  await using app = await startAppAt(start, {}, true);
  using kv = await Deno.openKv(app.db);
  const { link } = await sender("Ann", 10, { url: app.url, kv });
  assert.match(
    await textOf(newPlayer(app.url), link),
    /You get the same fleet/,
  );
  app.setClock(start + 7 * DAY - 1);
  const { text } = await newPlayer(app.url).send(link);
  assert.match(text, /This link is for 1 Mar.*href="\/daily\?number=67"/);
  app.setClock(start + 7 * DAY);
  assert.equal(await newPlayer(app.url).refusal(link), "404 not_found");
});

Deno.test("a removal on one device ends the comparing that the other brings", async () => {
  const [ann, phone, laptop] = [await sender("Ann"), newPlayer(), newPlayer()];
  for (const device of [phone, laptop]) await device.ok(ann.link, {});
  const [{ id }] = (await phone.ok("/friends")).friends;
  await phone.ok(`/friends/${id}/remove`, {});
  await linkDevice(phone, laptop);
  assert.deepEqual([await friendsOf(ann), await friendsOf(phone)], [[], []]);
});
