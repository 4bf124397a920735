// What pages say of who won, who is there and when.

import assert from "node:assert/strict";
import { readSheet } from "read-excel-file/universal";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  clearGame,
  friendGame,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();
const said = async (player, path) => statusIn((await player.send(path)).text);
const textOf = async (player, path) =>
  (await player.send(path)).text.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

async function dare(misses, path = "/games") {
  const owner = new Player(site.url);
  await owner.ok("/record/name", { name: "Ann" });
  const { id } = await owner.ok(path, {});
  await clearGame(site.kv, owner, id, misses);
  return {
    owner,
    path: (await owner.ok(`/games/${id}/challenge`, {})).challenge,
  };
}

async function taking(path, name) {
  const player = new Player(site.url);
  return { player, id: (await player.ok(path, { name })).id };
}

Deno.test("both are told who won a challenge, and the score to beat is in play and in the table", async () => {
  const { owner, path } = await dare(7);
  for (
    const [misses, verdict, lead] of [
      [9, /^Ann wins/, /Ann is winning, with 24/],
      [7, /^A tie with Ann/, /a tie at 24/],
      [5, /^You beat Ann/, /Ben 5 is winning, with 22/],
    ]
  ) {
    const { player, id } = await taking(path, `Ben ${misses}`);
    assert.match(await said(player, `/games/${id}`), /To beat: 24/);
    await clearGame(site.kv, player, id, misses);
    assert.match(await said(player, `/games/${id}`), verdict);
    assert.match(await said(owner, path), lead);
  }
  assert.match(
    await textOf(owner, path),
    /Ben 5 22 .* Ann \(score to beat\) 24 .*Ben 7 24 .* Ben 9 26/,
  );
  assert.deepEqual((await owner.ok(path)).results.map(({ name }) => name), [
    "Ben 5",
    "Ben 7",
    "Ben 9",
  ]);
});

Deno.test("attempts under way count after a closing, equal scores go by time, and each question names its cost", async () => {
  const { owner, path } = await dare(0);
  const names = [..."FBDACE"];
  const attempts = await Promise.all(names.map((name) => taking(path, name)));
  assert.match(
    await textOf(attempts[0].player, `/games/${attempts[0].id}/resign`),
    /no second attempt/,
  );
  await owner.ok(`${path}/manage`, {});
  for (const { player, id } of attempts) {
    await clearGame(site.kv, player, id, 1);
  }
  const { results } = await owner.ok(path);
  assert.deepEqual(results.map(({ name }) => name), names);
  assert.match(
    await textOf(owner, `${path}/manage?entry=${results[2].entry}`),
    /D: 18/,
  );
});

Deno.test("the workbook has names as text, scores as numbers, and times as dates", async () => {
  const { owner, path } = await dare(0);
  const [zoe, quitter] = [
    await taking(path, "7B Zoë"),
    await taking(path, "=1+1"),
  ];
  await clearGame(site.kv, zoe.player, zoe.id, 3);
  await quitter.player.ok(`/games/${quitter.id}/resign`, {});
  const response = await fetch(`${site.url}${path}/results.xlsx`, {
    headers: { cookie: owner.cookie },
  });
  const [, ...rows] = await readSheet(await response.blob());
  assert.deepEqual(
    rows.map(([name, shots, time]) => [name, shots, time instanceof Date]),
    [["7B Zoë", 20, true], ["=1+1", "Gave up", true]],
  );
  assert.equal(
    await zoe.player.refusal(`${path}/results.xlsx`),
    "404 not_found",
  );
});

Deno.test("whoever takes a challenge of today's daily has no second go at that daily", async () => {
  const { path } = await dare(9, "/daily");
  for (const isBegunFirst of [false, true]) {
    const player = new Player(site.url);
    if (isBegunFirst) await player.ok("/daily", {});
    await player.ok(`/games/${(await player.ok(path, {})).id}/resign`, {});
    assert.equal((await player.ok("/daily", {})).status, "lost");
  }
});

Deno.test("Back from a new challenge leads to the challenge", async () => {
  const owner = new Player(site.url);
  const { id } = await owner.start({ opponent: "challengers" });
  const { challenge } = await owner.ok(`/games/${id}/challenge`, {});
  assert.equal(
    (await owner.send(`/games/${id}`)).headers.get("location"),
    challenge,
  );
  assert.equal((await new Player(site.url).send(`/games/${id}`)).status, 404);
});

Deno.test("a resignation is told alike to players, watchers, reviews and share texts", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url);
  await first.fire(id, (await water(site.kv, id, 1 - firstSeat))[0]);
  const { watch } = await first.ok(`/games/${id}/share`, {});
  await first.ok(`/games/${id}/resign`, {});
  const [loser, winner] = [
    (await second.ok(`/games/${id}`)).opponentName,
    (await first.ok(`/games/${id}`)).opponentName,
  ];
  const told = `${winner} wins! ${loser} resigned.`;
  for (
    const [reader, path, words] of [
      [first, `/games/${id}`, "You resigned."],
      [second, "/record", `You won! ${loser} resigned.`],
      [new Player(site.url), watch, told],
      [new Player(site.url), `${watch}/review`, told],
      [second, `/games/${id}/share`, told],
    ]
  ) {
    assert.ok((await textOf(reader, path)).includes(words), path);
  }
  const player = new Player(site.url);
  const local = await player.start({ opponent: "local" });
  await player.ready(local.id);
  const { side } = await player.ready(local.id);
  await player.ok(`/games/${local.id}/resign`, {});
  assert.equal(
    await said(player, `/games/${local.id}`),
    `Player ${2 - side} wins! Player ${side + 1} resigned.`,
  );
});

Deno.test("a past daily is shared as practice, with its own link; dates are the player's own", async () => {
  await using server = await startAppAt("2027-01-02T03:00Z");
  using kv = await Deno.openKv(server.db);
  const player = Object.assign(new Player(server.url), {
    otherCookies: "battleship-zone=America/Los_Angeles",
  });
  await clearGame(kv, player, (await player.ok("/daily", {})).id);
  const { id } = await player.ok("/daily?number=3", {});
  await clearGame(kv, player, id);
  const text = await textOf(player, `/games/${id}/share`);
  assert.match(text, /#3 \(practice\).*\/daily\?number=3/);
  assert.doesNotMatch(text, /running/);
  assert.doesNotMatch(await textOf(player, "/record"), /2 Jan/);
});

Deno.test("a hunt under Little or custom rules is resumed, named and remembered", async () => {
  const player = new Player(site.url);
  const form = await player.formOn("/games?with=solo");
  const { headers } = await player.send("/games", {
    ...form,
    opponent: "",
    rules: "custom",
    size: 7,
    ships: "5, 1",
  });
  player.otherCookies = headers.getSetCookie().at(-1).split(";")[0];
  assert.match(
    (await player.send("/games?with=solo")).text,
    /name="ships"[^>]*>5,1</,
  );
  const { id } = await player.start({ rules: "little", target: "A1" });
  assert.equal((await player.ok("/")).id, id);
  assert.match((await player.send("/")).text, /Little, solo/);
  assert.equal((await player.ok("/?rules=custom&size=7&ships=5,1")).size, 7);
  assert.equal((await player.ok("/?rules=custom&size=7&ships=4")).id, null);
});

Deno.test("ship lengths that could be misread are refused, with the cause", async () => {
  for (
    const [ships, cause] of [
      ["3×2", /each ship on its own/],
      ["3 x 2", /each ship on its own/],
      ["2.5", /whole number/],
      ["4, 2.5", /whole number/],
    ]
  ) {
    const { body } = await new Player(site.url).json("/games", {
      rules: "custom",
      ships,
    });
    assert.match(body.error.message, cause);
  }
});

Deno.test("a language in another script is passed over", async () => {
  for (
    const [accepted, language] of [
      ["zh-TW, de", "de"],
      ["zh-Hant-HK, en", "en"],
      ["zh-SG, en", "zh-Hans"],
      ["pt-PT", "pt-BR"],
    ]
  ) {
    const { text } = await new Player(site.url).send("/", undefined, {
      "accept-language": accepted,
    });
    assert.match(text, new RegExp(`<html lang="${language}`));
  }
});

Deno.test("a link's preview is whole, icons are kept, and the bundler's notes are not served", async () => {
  const player = new Player(site.url);
  const { text } = await player.send("/");
  for (
    const it of ["type", "url", "image:width", "image:height", "image:alt"]
  ) assert.ok(text.includes(`property="og:${it}"`), it);
  for (const it of ["/icon-192.png", "/icon-512.png", "/icon.svg"]) {
    assert.match(
      (await player.send(it)).headers.get("cache-control"),
      /public, max-age/,
    );
  }
  const [, folder] = text.match(/"(\/[\w/]*js\/(?:\w+\/)?)[\w-]+\.js"/);
  assert.equal((await player.send(`${folder}metafile.json`)).status, 404);
});

Deno.test("a game has one par on every screen, Little ends in delight, and the archive marks what is played", async () => {
  await using server = await startAppAt("2027-01-02T12:00Z");
  using kv = await Deno.openKv(server.db);
  const player = new Player(server.url);
  for (const path of ["/games", "/daily?number=3"]) {
    const { id } = await player.ok(path, {});
    await clearGame(kv, player, id, 9);
    const pars = [];
    for (const page of ["", "/review", "/share"]) {
      pars.push(
        (await textOf(player, `/games/${id}${page}`)).match(/Par is (\d+)/)[1],
      );
    }
    assert.equal(new Set(pars).size, 1, path);
  }
  assert.deepEqual(
    (await textOf(player, "/daily/archive")).match(/#\d+ Played/g),
    ["#3 Played"],
  );
  assert.doesNotMatch(await textOf(player, "/?rules=little"), /Anyone/);
  const { id } = await player.start({ rules: "little" });
  await clearGame(kv, player, id);
  assert.match(await said(player, `/games/${id}`), /^You found them all!/);
  assert.doesNotMatch(
    (await player.send(`/games/${id}`)).text,
    /anyone|Par is|next-step/,
  );
});

Deno.test("a board with axes is not resumed by the front page", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ target: "A1" });
  await player.start({ rules: "little", labels: "xy" });
  assert.equal((await player.ok("/")).id, id);
});

Deno.test("a review explains a step's numbers only at a step, and offers a new game under the same rules", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ rules: "skirmish" });
  await clearGame(site.kv, player, id);
  const review = async (query) =>
    (await player.send(`/games/${id}/review?numbers=on${query}`)).text;
  assert.match(await review("&shot=3"), /Chances in percent/);
  const summary = await review("");
  assert.doesNotMatch(summary, /Chances in percent/);
  assert.match(
    summary,
    /name="rules" value="skirmish"[^>]*><button[^>]*>New game/,
  );
});
