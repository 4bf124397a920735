import assert from "node:assert/strict";
import { readSheet } from "read-excel-file/universal";
import { cellNamed, formatCell } from "@/engine/cell.ts";
import { placementCells } from "@/engine/placement.ts";
import { SYMMETRIES, transformCell } from "@/engine/symmetries.ts";
import { DAY } from "@/server/days.ts";
import { parseFleet } from "@/server/store/game_text.ts";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { eventually } from "@/tests/support/eventually.ts";
import {
  allCells,
  linkDevice,
  peek,
  Player,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

/** A room that these names have joined. */
async function roomOf(names, fields = {}, url = site.url) {
  const host = new Player(url);
  const { room } = await host.ok("/rooms", fields);
  const players = names.map(() => new Player(url));
  for (const [at, name] of names.entries()) {
    await players[at].ok(room, { name });
  }
  const table = async (...columns) =>
    (await host.ok(room)).players.map((it) =>
      columns.map((name) => it[name]).join(" ")
    );
  return {
    host,
    room,
    players,
    table,
    start: (fields = {}) => host.ok(`${room}/start`, fields),
  };
}

/** Has a player miss and then hit so many times in this round. */
async function hunt(player, room, misses, hits = Infinity) {
  const { game, size } = await player.ok(room);
  await player.fire(
    game,
    ...(await water(site.kv, game, 1, size)).slice(0, misses),
    ...(await peek(site.kv, game)).slice(0, hits),
  );
  return game;
}

Deno.test("fewest shots wins, ties share a place, those still hunting go by hits, and points add up", async () => {
  const { host, room, players: [ann, ben, cat, dan], table, start } =
    await roomOf(["Ann", "Ben", "Cat", "Dan", "Eve"]);
  assert.equal(await host.refusal(`${room}/end`, {}), "409 not_started");
  assert.deepEqual(Object.values(await ann.ok(room)).slice(1, 4), [
    0,
    "lobby",
    null,
  ]);
  await start();
  await hunt(ann, room, 3);
  await hunt(ben, room, 3);
  const cut = await hunt(cat, room, 0, 4);
  await hunt(dan, room, 9, 5);
  assert.deepEqual(await table("name", "hits", "shots", "finished", "points"), [
    "Ann 17 20 true 0",
    "Ben 17 20 true 0",
    "Dan 5 14 false 0",
    "Cat 4 4 false 0",
    "Eve 0 0 false 0",
  ]);
  await host.ok(`${room}/end`, {});
  assert.equal(
    await cat.refusal(`/games/${cut}`, {
      target: (await peek(site.kv, cut))[9],
    }),
    "409 game_over",
  );
  assert.deepEqual(await table("name", "place", "points", "finished"), [
    "Ann 1 4 true",
    "Ben 1 4 true",
    "Dan 3 2 false",
    "Cat 4 1 false",
    "Eve  0 false",
  ]);
  assert.deepEqual([
    (await cat.ok("/games")).games,
    (await ann.ok("/record")).totals.solo,
  ], [[], []]);
  assert.match(
    (await dan.send(room)).text,
    /place 3 of 4.*mean 20\.\d/s,
  );

  assert.equal((await start({ rules: "skirmish" })).size, 8);
  await hunt(cat, room, 0);
  await hunt(ann, room, 1);
  await host.ok(`${room}/end`, {});
  assert.deepEqual((await table("name", "points")).slice(0, 3), [
    "Cat 3",
    "Ann 5",
    "Ben 4",
  ]);
  assert.equal((await start()).rules, "skirmish");
});

Deno.test("eight players get one fleet in its eight turnings, and the map turns their shots back", async () => {
  const { host, room, players, start } = await roomOf([..."ABCDEFGH"]);
  await start();
  const code = room.slice(-6);
  const layout = parseFleet((await site.kv.get(["room", code])).value.fleet);
  const ships = layout.flatMap(placementCells);
  const miss = allCells().map((it) => cellNamed(it, 10)).find(({ x, y }) =>
    x < y && !ships.some((it) => it.x === x && it.y === y)
  );
  const turnings = [];
  for (const player of players) {
    const { game } = await player.ok(room);
    const { turning } = (await site.kv.get(["game", game])).value.terms.source;
    const turned = (cell) => formatCell(transformCell(cell, 10, turning));
    assert.equal(
      (await player.fire(game, turned(miss), ...ships.map(turned))).status,
      "won",
    );
    turnings.push(turning);
  }
  assert.deepEqual(turnings.sort(), SYMMETRIES);
  // The last to finish ends the round, with nobody looking.
  await eventually(async () =>
    assert.equal((await site.kv.get(["room", code])).value.phase, "results")
  );
  assert.deepEqual(
    (await host.send(`${room}?view=fleet`)).text.match(
      /\w+, \d+ players? missed here/g,
    ),
    [`${formatCell(miss)}, 8 players missed here`],
  );
});

Deno.test("no two names are alike; the host removes, locks and hides names, and nobody else does", async () => {
  const { host, room, players: [zoe], table, start } = await roomOf([
    "Zoë",
    "",
  ]);
  const newcomer = new Player(site.url);
  for (const name of [" z-o-e ", "captain otter 10"]) {
    assert.equal(await newcomer.refusal(room, { name }), "422 invalid_field");
  }
  for (
    const [path, fields] of [
      ["/start", {}],
      ["/end", {}],
      ["/manage", { locked: "yes" }],
      ["/results.csv"],
      ["/results.xlsx"],
    ]
  ) {
    assert.equal(await zoe.refusal(room + path, fields), "404 not_found");
  }
  await start();
  const game = await hunt(zoe, room, 2, 1);
  const [{ id: remove }] = (await host.ok(room)).players;
  await host.ok(`${room}/manage`, { remove, locked: "yes" });
  assert.equal((await zoe.ok(room)).game, null);
  assert.equal(await zoe.refusal(room, { name: "Zed" }), "409 seat_taken");
  await host.ok(`${room}/manage`, { locked: "no" });
  assert.equal(
    await new Player(site.url).refusal(room, { name: "Zoë" }),
    "422 invalid_field",
  );
  await host.ok(`${room}/manage`, { readmit: remove });
  assert.equal((await zoe.ok(room)).game, game);
  await host.ok(`${room}/manage`, { remove });
  assert.equal((await table("name", "shots"))[0], "Zoë 3");
  await host.ok(`${room}/manage`, { names: "generated" });
  await host.ok(room, { name: "Teacher" });
  const names = await table("name");
  assert.deepEqual([
    new Set(names).size,
    names.filter((it) => !it.startsWith("Captain")),
  ], [3, []]);
});

Deno.test("a repeated press does nothing more, and an old page's starts or ends no other round", async () => {
  const host = new Player(site.url);
  await host.send("/");
  const [{ room }, again] = await Promise.all(
    [1, 2].map(() => host.ok("/rooms", { key: "a" })),
  );
  assert.equal(again.room, room);
  const lobby = await host.formOn(room, "/start");
  for (const _ of [1, 2]) {
    assert.equal((await host.ok(`${room}/start`, lobby)).round, 1);
  }
  assert.equal(await host.refusal(`${room}/start`, {}), "409 game_not_over");
  const question = await host.formOn(`${room}/end`);
  await host.ok(`${room}/end`, {});
  assert.equal(
    await host.refusal(`${room}/start`, { ...lobby, key: "b" }),
    "409 game_changed",
  );
  await host.ok(`${room}/start`, {});
  assert.equal(
    await host.refusal(`${room}/end`, { ...question, key: "c" }),
    "409 game_changed",
  );
  for (
    const path of [
      `/c/${room.slice(-6)}`,
      `/c?code=${room.slice(-6).toLowerCase()}`,
    ]
  ) {
    assert.equal(
      (await new Player(site.url).send(path)).headers.get("location"),
      room,
    );
  }
});

Deno.test("a room holds 200 players, however they arrive, and 20 rounds, for 30 days", async () => {
  await using one = await startAppAt(Date.now());
  await using two = await startApp({ BATTLESHIP_DB: one.db });
  const { host, room, table, start } = await roomOf([], {}, one.url);
  const answers = await Promise.all(
    Array.from(
      { length: 210 },
      (_, at) => new Player([one, two][at % 2].url).send(room, {}),
    ),
  );
  assert.deepEqual(
    [303, 409].map((code) =>
      answers.filter(({ status }) => status === code).length
    ),
    [200, 10],
  );
  assert.equal(new Set(await table("name")).size, 200);
  for (let round = 0; round < 20; round++) {
    await start();
    await host.ok(`${room}/end`, {});
  }
  assert.equal(await host.refusal(`${room}/start`, {}), "409 too_many_games");
  one.setClock(Date.now() + 30 * DAY);
  assert.equal(await host.refusal(room), "404 not_found");
});

Deno.test("wrong codes from a class's address do not shut out those who are in the room", async () => {
  await using server = await startApp({ BATTLESHIP_RATE_LIMIT: "600" });
  const { host, room, players: [ann] } = await roomOf(["Ann"], {}, server.url);
  const guesser = new Player(server.url);
  for (let guess = 0; guess < 200; guess++) await guesser.json("/rooms/BBBBBB");
  for (const path of [room, `/c/${room.slice(-6)}`]) {
    assert.equal(await guesser.refusal(path), "429 rate_limited");
  }
  for (const it of [host, ann]) await it.ok(room);
});

Deno.test("results download with names as text; erasing takes out a name, or the host's whole room", async () => {
  const { host, room, players: [formula, other], table, start } = await roomOf([
    "=1+1",
    'O"Neil, 7B',
  ]);
  await start();
  await hunt(formula, room, 1);
  const game = await hunt(other, room, 2, 3);
  await host.ok(`${room}/end`, {});
  assert.deepEqual(
    (await host.send(`${room}/results.csv`)).text.trim().split("\r\n").slice(1),
    [`"'=1+1",1,2,18,17,2`, `"O""Neil, 7B",2,1,5,3,1`],
  );
  const workbook = await fetch(`${site.url}${room}/results.xlsx`, {
    headers: { cookie: host.cookie },
  });
  assert.deepEqual((await readSheet(await workbook.blob()))[1], [
    "=1+1",
    1,
    2,
    18,
    17,
    2,
  ]);
  await formula.ok("/record/erase", {});
  assert.deepEqual(await table("name"), ["Erased player", 'O"Neil, 7B']);
  await host.ok("/record/erase", {});
  assert.equal(await other.refusal(room), "404 not_found");
  assert.equal((await other.send(`/games/${game}`)).status, 200);
  const keys = (await Array.fromAsync(site.kv.list({ prefix: [] }))).map((
    { key },
  ) => key);
  assert.deepEqual(keys.filter((key) => key.includes(room.slice(-6))), []);
});

Deno.test("a linked device takes the seat along; of two seats in one room, one stays", async () => {
  const { room, players: [ann, ben], table, start } = await roomOf([
    "Ann",
    "Ben",
  ]);
  await start();
  const [kept, dropped] = [
    await hunt(ann, room, 1, 0),
    await hunt(ben, room, 2, 0),
  ];
  const phone = new Player(site.url);
  await linkDevice(phone, ann);
  await linkDevice(phone, ben);
  await phone.fire(dropped, (await water(site.kv, dropped))[9]);
  assert.deepEqual(
    [(await phone.ok(room)).game, await table("name", "shots")],
    [kept, ["Ann 1"]],
  );
});

Deno.test("of two seats, the one that has played stays, with the other's rounds", async () => {
  const { host, room, players: [idle, first, second], table, start } =
    await roomOf(["Idle", "First", "Second"]);
  for (const player of [first, second]) {
    await start();
    await hunt(player, room, 0, 1);
    await host.ok(`${room}/end`, {});
  }
  for (const it of [first, second]) await linkDevice(idle, it);
  assert.deepEqual(await table("name", "points"), ["First 2"]);
});

Deno.test("removing somebody changes no points, and their erasing frees their name", async () => {
  const { host, room, players: [ann, ben], table, start } = await roomOf([
    "Ann",
    "Ben",
  ]);
  await start();
  await hunt(ann, room, 0, 2);
  await hunt(ben, room, 0, 1);
  const { players } = await host.ok(`${room}/end`, {});
  await host.ok(`${room}/manage`, { remove: players[1].id });
  assert.deepEqual(await table("name", "points"), ["Ann 2"]);
  await ben.ok("/record/erase", {});
  await new Player(site.url).ok(room, { name: "Ben" });
});

Deno.test("an ending or an erasing that was cut short refuses shots, and is finished by its repeat", async () => {
  const { host, room, players: [ann], start } = await roomOf(["Ann"]);
  await start();
  const game = await hunt(ann, room, 0, 1);
  const key = ["room", room.slice(-6)];
  await site.kv.set(key, {
    ...(await site.kv.get(key)).value,
    phase: "results",
  });
  assert.equal(
    await ann.refusal(`/games/${game}`, {
      target: (await water(site.kv, game))[0],
    }),
    "409 game_over",
  );
  await host.ok(`${room}/end`, {});
  assert.equal((await ann.ok(`/games/${game}`)).status, "lost");

  await site.kv.delete(key);
  await host.ok("/record/erase", {});
  assert.deepEqual(
    (await Array.fromAsync(site.kv.list({ prefix: [] }))).filter((it) =>
      it.key.includes(key[1])
    ),
    [],
  );
});

Deno.test("every player sees the fleet as the host does, and the front page leads back to the room", async () => {
  const { host, room, players, start } = await roomOf([..."ABCDEFGH"]);
  await start();
  const games = [];
  for (const player of players) games.push(await hunt(player, room, 1, 0));
  await host.ok(`${room}/end`, {});
  const missesFor = async (it) =>
    (await it.send(`${room}?view=fleet`)).text.match(
      /\w+, \d+ players? missed here/g,
    ).join();
  for (const [at, player] of players.entries()) {
    assert.equal(await missesFor(player), await missesFor(host));
    // Looking back at the hunt must not miss the next round.
    assert.ok(
      (await player.send(`/games/${games[at]}`)).text.includes(
        `${room}/events`,
      ),
    );
  }
  host.otherCookies =
    (await host.send(room)).headers.getSetCookie()[1].split(";")[0];
  assert.ok((await host.send("/")).text.includes(`href="${room}"`));
});
