// The standings are true.

import assert from "node:assert/strict";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  allCells,
  clearGame,
  friendGame,
  KNOWN_FLEET,
  linkDevice,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();
const newPlayer = () => new Player(site.url);
const statusOf = async (player, id) =>
  statusIn((await player.send(`/games/${id}`)).text);

async function raceOf(...names) {
  const host = newPlayer();
  const { room } = await host.ok("/rooms", {});
  const players = names.map(newPlayer);
  for (const [at, it] of players.entries()) {
    await it.ok(room, { name: names[at] });
  }
  await host.ok(`${room}/start`, {});
  for (const it of players) it.game = (await it.ok(room)).game;
  const idOf = async (name) =>
    (await host.ok(room)).players.find((it) => it.name === name).id;
  return { host, room, players, idOf };
}

Deno.test("a removal is asked about first, keeps that browser out, and can be undone", async () => {
  const { host, room, players: [ann], idOf } = await raceOf("Ann", "Ben");
  const id = await idOf("Ann");
  assert.doesNotMatch(
    (await host.send(`${room}/manage`)).text,
    /name="remove"/,
  );
  assert.match(
    (await host.send(`${room}/manage?remove=${id}`)).text,
    /Remove Ann\?/,
  );
  await ann.fire(ann.game, "A1");
  const { removed } = await host.ok(`${room}/manage`, { remove: id });
  assert.equal(await ann.refusal(room, { name: "Other" }), "409 seat_taken");
  assert.equal(
    await ann.refusal(`/games/${ann.game}`, { target: "A2" }),
    "409 seat_taken",
  );
  await host.ok(`${room}/manage`, { readmit: removed[0].id });
  await ann.fire(ann.game, "A2");
  // The old page's button does not remove them again.
  const { players } = await host.ok(`${room}/manage`, { remove: id });
  assert.equal(players.find(({ name }) => name === "Ann").shots, 2);
});

Deno.test("a player who is removed in mid-round counts for nothing in it", async () => {
  const { host, room, players: [ann, ben, cat], idOf } = await raceOf(
    "Ann",
    "Ben",
    "Cat",
  );
  await clearGame(site.kv, ann, ann.game);
  await ben.fire(ben.game, (await water(site.kv, ben.game))[0]);
  await cat.fire(cat.game, (await water(site.kv, cat.game))[0]);
  const { removed } = await host.ok(`${room}/manage`, {
    remove: await idOf("Ben"),
  });
  const points = ({ players }) =>
    players.map((it) => `${it.name} ${it.points}`);
  assert.deepEqual(points(await host.ok(`${room}/end`, {})), [
    "Ann 2",
    "Cat 1",
  ]);
  assert.deepEqual(
    points(await host.ok(`${room}/manage`, { readmit: removed[0].id })),
    ["Ann 2", "Cat 1", "Ben 0"],
  );
});

Deno.test("invisible characters make no new name, and punctuation alone does", async () => {
  const { room } = await raceOf("Ann", "!!!");
  for (const name of ["Ann\ufe0f", "Ann\u3164", "\u2800", "\u3164"]) {
    assert.equal(
      await newPlayer().refusal(room, { name }),
      "422 invalid_field",
    );
  }
  await newPlayer().ok(room, { name: "???" });
});

Deno.test("on the Little board, a lost challenge and a lost duel say who won", async () => {
  const [ann, ben] = [newPlayer(), newPlayer()];
  await ann.ok("/record/name", { name: "Ann" });
  const { id } = await ann.start({ rules: "little" });
  await ann.fire(id, ...await peek(site.kv, id));
  const attempt = await ben.ok(
    (await ann.ok(`/games/${id}/challenge`, {})).challenge,
    {},
  );
  await ben.fire(
    attempt.id,
    (await water(site.kv, id, 1, 6))[0],
    ...await peek(site.kv, id),
  );
  assert.match(await statusOf(ben, attempt.id), /^Ann wins/);
  const duel = await friendGame(site.url, { rules: "little", turns: "streak" });
  await duel.first.ok("/record/name", { name: "Max" });
  await duel.first.fire(
    duel.id,
    ...await peek(site.kv, duel.id, 1 - duel.firstSeat),
  );
  assert.match(await statusOf(duel.second, duel.id), /Max wins/);
});

Deno.test("a challenge lists the unfinished, uses saved names, and tells its author", async () => {
  const [teacher, ben] = [newPlayer(), newPlayer()];
  const draft = await teacher.start({ opponent: "challengers" });
  const { challenge } = await teacher.ok(`/games/${draft.id}/challenge`, {});
  await teacher.ok("/record/name", { name: "Ms Lee" });
  await ben.ok("/record/name", { name: "Ben" });
  assert.match((await ben.send(challenge)).text, /From Ms Lee.*value="Ben"/s);
  const { id } = await ben.ok(challenge, {});
  assert.match((await teacher.send(challenge)).text, /Ben.*Not finished/s);
  assert.match(
    (await teacher.send(`${challenge}/results.csv`)).text,
    /name,shots,finished\r\n"Ben",,\r\n$/,
  );
  const isTold = async () =>
    (await teacher.send("/")).text.includes("taken your challenge");
  assert.equal(await isTold(), false);
  await clearGame(site.kv, ben, id);
  assert.equal(await isTold(), true);
  assert.doesNotMatch((await teacher.send(challenge)).text, /Not finished/);
  assert.equal(await isTold(), false);
});

Deno.test("a daily that is finished late, or second after a merge, has no place", async () => {
  const start = Date.parse("2027-05-01T12:00Z");
  await using app = await startAppAt(start);
  using kv = await Deno.openKv(app.db);
  const [phone, laptop, late] = [0, 1, 2].map(() => new Player(app.url));
  const ids = [];
  for (const it of [phone, laptop, late]) {
    ids.push((await it.ok("/daily", {})).id);
  }
  const isPractice = async (player, id) =>
    />Practice</.test((await player.send(`/games/${id}`)).text);
  await clearGame(kv, phone, ids[0], 20);
  assert.equal(await isPractice(phone, ids[0]), false);
  await linkDevice(phone, laptop);
  await clearGame(kv, laptop, ids[1], 20);
  assert.equal(await isPractice(laptop, ids[1]), true);
  app.setClock(start + 3 * DAY);
  await clearGame(kv, late, ids[2], 20);
  assert.equal(await isPractice(late, ids[2]), true);
});

Deno.test("beating a character under Little rules earns its tick", async () => {
  const player = newPlayer();
  for (let view; view?.status !== "won";) {
    view = await player.ready(
      (await player.start({
        rules: "little",
        opponent: "easy",
        turns: "streak",
      })).id,
    );
    if (view.status === "playing") {
      view = await player.fire(view.id, ...await peek(site.kv, view.id));
    }
  }
  assert.match(
    (await player.send("/games?with=computer")).text,
    /value="medium" checked/,
  );
});

Deno.test("a sweep with poor aim is not called unlucky", async () => {
  const player = newPlayer();
  const { id } = await player.start();
  await plant(site.kv, id, KNOWN_FLEET);
  await player.fire(id, ...allCells().slice(0, 95));
  assert.doesNotMatch(
    statusIn((await player.send(`/games/${id}/review`)).text),
    /lucky/,
  );
});
