// Erased means erased, and one attempt means one.

import assert from "node:assert/strict";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { textOf, winHunt } from "@/tests/support/hunts.ts";
import {
  clearGame,
  linkDevice,
  Player,
  statusIn,
  storedText,
} from "@/tests/support/player.ts";

const site = useApp();

const erase = (player) => player.ok("/record/erase", {});

async function runningRoom(...names) {
  const host = new Player(site.url);
  const { room } = await host.ok("/rooms", { rules: "skirmish" });
  const pupils = names.map(() => new Player(site.url));
  for (const [at, it] of pupils.entries()) {
    await it.ok(room, { name: names[at] });
  }
  await host.ok(`${room}/start`, {});
  return { host, room, pupils };
}

async function assertOffersNoForm(player, path) {
  const { text } = await player.send(path);
  assert.match(statusIn(text), /already|have had/);
  assert.doesNotMatch(text, /name="name"/);
}

Deno.test("erasing gives no second hunt in a round, and the host still sees the first", async () => {
  const { host, room, pupils: [ann] } = await runningRoom("Ann", "Ben");
  await clearGame(site.kv, ann, (await ann.ok(room)).game);
  for (let times = 0; times < 2; times++) {
    await erase(ann);
    assert.equal(
      await ann.refusal(room, { name: "Ann" }),
      "409 already_played",
    );
  }
  await assertOffersNoForm(ann, room);
  const linked = new Player(site.url);
  await linkDevice(linked, ann);
  assert.equal(await linked.refusal(room, {}), "409 already_played");
  const [{ name, shots, finished }] = (await host.ok(room)).players;
  assert.deepEqual([name, shots, finished], ["Erased player", 14, true]);
  await host.ok(`${room}/end`, {});
  await ann.ok(room, { name: "Ann" });
  await host.ok(`${room}/start`, {});
  assert.ok((await ann.ok(room)).game);
});

Deno.test("a round does not wait for an erased player, and one who never hunted leaves no row", async () => {
  const { host, room, pupils: [ann, ben, cat] } = await runningRoom(
    "Ann",
    "Ben",
    "Cat",
  );
  await ann.fire((await ann.ok(room)).game, "A1");
  await erase(ann);
  await erase(cat);
  await clearGame(site.kv, ben, (await ben.ok(room)).game);
  const { phase, players } = await host.ok(room);
  assert.deepEqual([phase, players.map(({ name }) => name)], ["results", [
    "Ben",
    "Erased player",
  ]]);
});

Deno.test("a removed pupil stays out after erasing, until the host lets them back in", async () => {
  const { host, room, pupils: [ann] } = await runningRoom("Ann");
  const { players: [{ id }] } = await host.ok(room);
  await host.ok(`${room}/manage`, { remove: id });
  await erase(ann);
  assert.equal(await ann.refusal(room, { name: "Anne" }), "409 seat_taken");
  const { removed } = await host.ok(room);
  await host.ok(`${room}/manage`, { readmit: removed[0].id });
  await ann.ok(room, { name: "Anne" });
});

Deno.test("erasing gives no second attempt at a challenge, and the first stays without its name", async () => {
  const author = new Player(site.url);
  const draft = await author.start({ opponent: "challengers" });
  const { challenge } = await author.ok(`/games/${draft.id}/challenge`, {});
  for (const resigns of [true, false]) {
    const player = new Player(site.url);
    const { id } = await player.ok(challenge, { name: "Ann" });
    await player.fire(id, "A1");
    if (resigns) await player.ok(`/games/${id}/resign`, {});
    await erase(player);
    assert.equal(await player.refusal(challenge, {}), "409 already_played");
    await assertOffersNoForm(player, challenge);
  }
  const { results, unfinished } = await author.ok(challenge);
  assert.deepEqual(results.map(({ name, shots }) => [name, shots]), [[
    "Erased player",
    null,
  ], ["Erased player", null]]);
  assert.equal(unfinished, undefined);
});

Deno.test("a daily that is given up shows its fleet only when that day is over everywhere", async () => {
  await using server = await startAppAt("2027-03-01T12:00Z", {}, true);
  const [player, author] = [new Player(server.url), new Player(server.url)];
  const { id } = await player.ok("/daily", {});
  const isShown = (
    { fleet, proof },
  ) => [fleet.some(({ cells }) => cells), !!proof];
  assert.match(
    await textOf(player, `/games/${id}/resign`),
    /when this day has ended all over the world/,
  );
  assert.deepEqual(isShown(await player.ok(`/games/${id}/resign`, {})), [
    false,
    false,
  ]);
  assert.equal(
    await player.refusal(`/games/${id}/challenge`, {}),
    "409 no_challenge",
  );
  using kv = await Deno.openKv(server.db);
  const won = await winHunt(kv, author, await author.ok("/daily", {}));
  const { challenge } = await author.ok(`/games/${won.id}/challenge`, {});
  await player.ok(challenge, {});
  server.setClock("2027-03-02T11:59:59Z");
  for (const path of [`/games/${id}`, `/games/${id}/review`]) {
    assert.deepEqual(isShown(await player.ok(path)), [false, false]);
  }
  assert.deepEqual(
    isShown((await player.ok("/record/download")).games[0].view),
    [false, false],
  );
  assert.doesNotMatch((await player.send(challenge)).text, /id="heat"/);
  server.setClock("2027-03-02T12:00Z");
  assert.deepEqual(isShown(await player.ok(`/games/${id}`)), [true, true]);
  assert.match((await player.send(challenge)).text, /id="heat"/);
});

Deno.test("only real time zones are read", async () => {
  await using server = await startAppAt("2027-03-01T11:00Z");
  const dateIn = async (zone) => {
    const player = new Player(server.url);
    player.otherCookies = `battleship-zone=${encodeURIComponent(zone)}`;
    return (await player.ok("/today")).date;
  };
  for (const zone of ["+23:59", "-23:59", "−2359", "Mars/Olympus"]) {
    assert.equal(await dateIn(zone), "2027-03-01", zone);
  }
  assert.equal(await dateIn("Pacific/Kiritimati"), "2027-03-02");
  assert.equal(await dateIn("Etc/GMT+12"), "2027-02-28");
});

Deno.test("erasing beside a page that is still asking leaves neither the old cookie, its session nor its links", async () => {
  const player = new Player(site.url);
  await player.ok("/devices", {});
  await player.ok("/devices", {});
  const { id: game } = await player.start({ opponent: "anyone" });
  const page = Object.assign(new Player(site.url), {
    cookie: player.cookie,
    otherCookies: `battleship-waiting=${game}`,
  });
  let isErased = false;
  const answers = [];
  const asking = (async () => {
    while (!isErased) answers.push(await page.json("/waiting"));
    answers.push(await page.json("/waiting"));
  })();
  await erase(player);
  isErased = true;
  await asking;
  const cookies = answers.flatMap(({ headers }) => headers.getSetCookie());
  assert.ok(
    cookies.length > 0 &&
      cookies.every((it) => it.startsWith("battleship-waiting=")),
  );
  assert.ok(!(await storedText(site.kv)).includes(page.id));
});
