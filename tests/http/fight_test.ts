// What a duel says as it goes, and when it ends.

import assert from "node:assert/strict";
import { RULES } from "@/engine/rules.ts";
import { lastEventOf } from "@/features/play/characters.tsx";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { textOf, winHunt } from "@/tests/support/hunts.ts";
import {
  friendGame,
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();
const statusOf = async (player, id) =>
  statusIn((await player.send(`/games/${id}`)).text);

Deno.test("a hit, a sinking and the last ship each have their own words, on both sides", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url, {
    turns: "streak",
  });
  await plant(site.kv, id, KNOWN_FLEET, 1 - firstSeat);
  const cells = await peek(site.kv, id, 1 - firstSeat);
  await first.fire(id, cells[0]);
  assert.match(await statusOf(second, id), /^Your carrier is hit!/);
  await first.fire(id, ...cells.slice(1, 12));
  assert.match(await statusOf(second, id), /^Your cruiser is sunk! Waiting/);
  await first.fire(id, ...cells.slice(12, 15));
  assert.match(
    await statusOf(second, id),
    /^Your submarine is sunk! Your last ship!/,
  );
  assert.match(
    await statusOf(first, id),
    /^Sunk at B3! Down goes the submarine. One ship to go!/,
  );
  await first.fire(id, cells[15]);
  assert.doesNotMatch(await statusOf(first, id), /to go/);
});

Deno.test("an ending says who won, how close it was, and the score between the two", async () => {
  for (
    const [hitsTaken, closeness] of [[11, "They needed 6 more hits"], [
      12,
      "Only 5 squares of yours were left",
    ]]
  ) {
    const { id, first, second, firstSeat } = await friendGame(site.url, {
      turns: "streak",
    });
    const [hits, misses] = [
      await peek(site.kv, id, 1 - firstSeat),
      await water(site.kv, id, 1 - firstSeat),
    ];
    await first.fire(id, ...hits.slice(0, hitsTaken), misses[0]);
    await second.fire(id, ...await peek(site.kv, id, firstSeat));
    assert.match(
      await statusOf(second, id),
      new RegExp(`^You beat Captain .*${closeness}. You lead 1–0.$`),
    );
    assert.match(
      await statusOf(first, id),
      /wins. You were \d hits short. They lead 1–0./,
    );
  }
});

Deno.test("beating a character offers the next, a rematch and Share, and the front page repeats the choice", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ opponent: "medium", turns: "streak" });
  await player.ready(id);
  await player.fire(id, ...await peek(site.kv, id));
  assert.match(
    await textOf(player, `/games/${id}`),
    /You beat the Bosun.*You lead 1–0.*Take on the Lieutenant Rematch Share/,
  );
  player.otherCookies = "battleship-choices=rank%3Deasy%26turns%3Dweapons";
  assert.match(
    await textOf(player, "/"),
    /\b0 shots.*Play the computer Cadet · Weapons Play a friend/,
  );
  assert.doesNotMatch(await textOf(player, "/"), /Continue the voyage/);
  await winHunt(site.kv, player, await player.ok("/voyage/1", {}));
  assert.match(
    await textOf(player, "/"),
    /Continue the voyage Mission 2 of 15/,
  );
});

Deno.test("a character remarks on the sixth miss in a row, on a comeback and on a close finish", () => {
  const RESULTS = { ".": "miss", x: "hit", "#": "sunk" };
  const eventAfter = (own, theirs) => {
    const sideOf = (side, fired, taken) => ({
      side,
      shots: [...fired].map((it) => ({ result: RESULTS[it] })),
      volleys: [],
      latestRun: 1,
      seat: { kind: "computer" },
      fleet: RULES.classic.fleet.map((_, at) => ({
        sunk: at < taken.split("#").length - 1,
      })),
    });
    return lastEventOf({
      terms: { rules: RULES.classic, turns: "alternate", first: 0 },
      policy: {},
      phase: { is: "playing" },
      you: sideOf(0, own, theirs),
      them: sideOf(1, theirs, own),
    });
  };
  assert.deepEqual(
    ["x.....", "x......", "x......."].map((it) =>
      eventAfter(it, ".".repeat(it.length))
    ),
    [undefined, "drought", undefined],
  );
  assert.equal(eventAfter("....xxxx", "xxxx...."), "comeback");
  assert.equal(eventAfter("....xxxxx", "xxxx....."), undefined);
  assert.equal(eventAfter("...xxx", "xxx..."), undefined);
  assert.equal(eventAfter("####.", "###.#"), "close");
});

Deno.test("with no clock, a player who has kept the other waiting for a day is warned", async () => {
  const start = Date.now();
  await using app = await startAppAt(start, {}, true);
  const { id, first, second } = await friendGame(app.url);
  assert.doesNotMatch(await statusOf(first, id), /claim/);
  app.setClock(start + DAY + 1);
  assert.match(await statusOf(first, id), /they can claim the win/);
  assert.doesNotMatch(await statusOf(second, id), /claim/);
});

Deno.test("the fingerprint has a page of its own, which the menu's last line leads to", async () => {
  const player = new Player(site.url);
  const hunt = await player.start({ target: "A1" });
  for (const path of [`/games/${hunt.id}`, "/daily", "/daily?number=1"]) {
    const { commitment } = await player.ok(path);
    const { text } = await player.send(path);
    const [, href] = text.match(
      /href="([^"]*)"[^>]*>Fleet fingerprint<\/a><\/div>/,
    );
    assert.ok(!text.includes(`>${commitment}<`));
    assert.ok((await textOf(player, href)).includes(commitment), href);
  }
  assert.equal(
    (await new Player(site.url).send(`/games/${hunt.id}/proof`)).status,
    404,
  );
});

Deno.test("without script, an ending has its aim, the odds can be undone, and a long paste keeps the recovery form", async () => {
  const player = new Player(site.url);
  const { id } = await winHunt(site.kv, player, await player.start(), 3);
  assert.match(
    await textOf(player, `/games/${id}`),
    /\d+% aim .* How well you chose your squares Cadet Bosun Officers/,
  );
  const { headers } = await player.send("/odds?miss=A1", { cell: "B2" });
  assert.match(
    (await player.send(headers.get("location"))).text,
    /miss=A1&amp;tool=miss"[^>]*>Undo/,
  );
  assert.match(
    (await player.send("/recover", { code: "x".repeat(900) })).text,
    /<form[^>]*action="\/recover"/,
  );
});
