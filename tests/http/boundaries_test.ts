// The rules that the docs state, each tried on both sides of its boundary. These
// are the ones that need a store or a clock.

import assert from "node:assert/strict";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { textOf, winHunt } from "@/tests/support/hunts.ts";
import {
  clearGame,
  friendGame,
  linkDevice,
  peek,
  Player,
  water,
} from "@/tests/support/player.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

const site = useApp();
const newPlayer = () => new Player(site.url);
const NOON = Date.parse("2027-03-01T12:00Z");

/** Wins a duel on which the other side can hardly win first. */
async function beat(player, opponent, fields) {
  const { id } = await player.start({ opponent, turns: "streak", ...fields });
  await player.ready(id);
  const view = await player.fire(id, ...await peek(site.kv, id));
  assert.equal(view.status, "won");
  return id;
}

Deno.test("a room is finished only between rounds, and then takes no round and no player", async () => {
  const [host, ann] = [newPlayer(), newPlayer()];
  const { room } = await host.ok("/rooms", {});
  await ann.ok(room, { name: "Ann" });
  assert.equal(await host.refusal(`${room}/finish`, {}), "409 not_started");
  await host.ok(`${room}/start`, {});
  assert.equal(await host.refusal(`${room}/finish`, {}), "409 game_not_over");
  assert.equal(await host.refusal(`${room}/start`, {}), "409 game_not_over");
  await host.ok(`${room}/end`, {});
  assert.equal(
    await host.refusal(`${room}/finish`, { round: 2 }),
    "409 game_changed",
  );
  assert.notEqual((await ann.json(`${room}/finish`, {})).status, 200);
  assert.ok(!(await host.ok(room)).finished);
  assert.equal((await host.ok(`${room}/finish`, { round: 1 })).finished, true);
  assert.equal(await host.refusal(`${room}/start`, {}), "409 game_over");
  assert.equal(await newPlayer().refusal(room, {}), "409 game_over");
});

Deno.test("a room keeps its rules from round to round, and its lock lets only the host in", async () => {
  const host = newPlayer();
  const { room } = await host.ok("/rooms", {});
  await host.ok(`${room}/manage`, { locked: "yes" });
  await host.ok(`${room}/manage`, { names: "generated" });
  assert.equal(await newPlayer().refusal(room, {}), "409 seat_taken");
  assert.notEqual(
    (await host.ok(room, { name: "Miss Lee" })).players[0].name,
    "Miss Lee",
  );
  await host.ok(`${room}/start`, { rules: "skirmish" });
  await host.ok(`${room}/end`, {});
  const { rules, round } = await host.ok(`${room}/start`, {});
  assert.deepEqual([rules, round], ["skirmish", 2]);
});

Deno.test("a challenge's score to beat is a win without hints, and its author cannot take it", async () => {
  const author = newPlayer();
  const challengeAfter = async (play) => {
    const { id } = await author.start();
    await play(id);
    return (await author.ok(`/games/${id}/challenge`, {})).challenge;
  };
  const paths = [
    await challengeAfter((id) => clearGame(site.kv, author, id, 2)),
    await challengeAfter(async (id) => {
      await author.ok(`/games/${id}/hint`, {});
      await clearGame(site.kv, author, id);
    }),
    await challengeAfter(async (id) => {
      await author.fire(id, "A1");
      await author.ok(`/games/${id}/resign`, {});
    }),
  ];
  const seen = await Promise.all(paths.map((it) => newPlayer().ok(it)));
  assert.deepEqual(seen.map(({ toBeat }) => toBeat), [
    19,
    undefined,
    undefined,
  ]);
  assert.equal(await author.refusal(paths[0], {}), "409 no_challenge");
});

Deno.test("a challenge lists fifty results a page, each once, and only its author gets their ids", async () => {
  const author = newPlayer();
  const { id } = await author.start();
  await clearGame(site.kv, author, id);
  const { challenge } = await author.ok(`/games/${id}/challenge`, {});
  const giveUp = async (name) => {
    const player = newPlayer();
    await player.ok(
      `/games/${(await player.ok(challenge, { name })).id}/resign`,
      {},
    );
    return player;
  };
  for (let number = 1; number <= 50; number++) await giveUp(`P${number}`);
  assert.equal((await author.ok(challenge)).next, null);
  const last = await giveUp("P51");
  const first = await author.ok(challenge);
  const second = await author.ok(`${challenge}?after=${first.next}`);
  const names = [...first.results, ...second.results].map(({ name }) => name);
  assert.deepEqual([first.results.length, names.length, new Set(names).size], [
    50,
    51,
    51,
  ]);
  assert.ok(first.results[0].entry);
  assert.equal((await last.ok(challenge)).results[0].entry, undefined);
});

Deno.test("a best score is the fewest shots of a win, its mean leaves out lost games, and a trend takes four", async () => {
  const player = newPlayer();
  for (const misses of [5, 1, 3]) {
    await winHunt(site.kv, player, await player.start(), misses);
  }
  const { id } = await player.start({ target: "A1" });
  await player.ok(`/games/${id}/resign`, {});
  const [{ played, cleared, best, mean }] =
    (await player.ok("/record")).totals.solo;
  assert.deepEqual([played, cleared, best, mean], [4, 3, 18, 20]);
  assert.doesNotMatch((await player.send("/record")).text, /<figcaption/);
  await winHunt(site.kv, player, await player.start(), 9);
  const [caption] = (await player.send("/record")).text.match(
    /<figcaption.*?<\/figcaption>/,
  );
  assert.match(caption, /23\.0.*20\.0/);
});

Deno.test("a first win is not called a best, a better one is, and a worse one is not", async () => {
  const player = newPlayer();
  const isCalledBest = async (misses) => {
    const { id } = await winHunt(site.kv, player, await player.start(), misses);
    return /your best/i.test(await textOf(player, `/games/${id}`));
  };
  assert.deepEqual([
    await isCalledBest(3),
    await isCalledBest(2),
    await isCalledBest(4),
  ], [false, true, false]);
});

Deno.test("the next character is the one above the highest beaten, and a loss beats nobody", async () => {
  const player = newPlayer();
  const offered = async () =>
    (await player.send("/games?with=computer")).text.match(
      /name="rank" value="(\w+)" checked/,
    )[1];
  const { id } = await player.start({ opponent: "hard" });
  await player.ready(id);
  await player.ok(`/games/${id}/resign`, {});
  assert.equal(await offered(), "easy");
  await beat(player, "medium");
  await beat(player, "easy");
  assert.equal(await offered(), "hard");
  const other = newPlayer();
  await beat(other, "easy");
  await linkDevice(player, other);
  const { duels } = (await player.ok("/record")).totals;
  assert.deepEqual(
    duels.map(({ opponent, won, lost }) => `${opponent} ${won}-${lost}`).sort(),
    ["easy 2-0", "hard 0-1", "medium 1-0"],
  );
});

Deno.test("the daily's chart begins at 22 shots, equal scores share a place, and giving up is not in it", async () => {
  await using app = await startAppAt(NOON, {}, true);
  using kv = await Deno.openKv(app.db);
  const quitter = new Player(app.url);
  await quitter.ok(
    `/games/${(await quitter.ok("/daily", { target: "A1" })).id}/resign`,
    {},
  );
  const endings = [];
  for (const shots of [21, 22, 22, 23]) {
    const player = new Player(app.url);
    const { id } = await winHunt(
      kv,
      player,
      await player.ok("/daily", {}),
      shots - 17,
    );
    endings.push(() => textOf(player, `/games/${id}`));
  }
  const places = (await Promise.all(endings.map((it) => it()))).map((it) =>
    it.match(/#\d+ of \d+/)?.[0]
  );
  assert.deepEqual(places, [undefined, "#1 of 3", "#1 of 3", "#3 of 3"]);
  assert.equal((await quitter.ok("/today")).streak, 0);
  const today = (await quitter.ok("/daily")).dailyNumber;
  assert.equal((await quitter.json(`/daily?number=${today}`)).status, 200);
  assert.equal(
    await quitter.refusal(`/daily?number=${today + 1}`),
    "404 not_found",
  );
});

Deno.test("the day's puzzles keep the streak when the third is tried, on their day or the next", async () => {
  await using app = await startAppAt(NOON, {}, true);
  for (const [daysLate, longest] of [[0, 1], [1, 1], [2, 0]]) {
    app.setClock(NOON);
    const player = new Player(app.url);
    const { puzzles } = await player.ok("/puzzles/today");
    app.setClock(NOON + daysLate * 86_400_000);
    for (const { id } of puzzles) {
      assert.equal((await player.ok("/today")).streak, 0);
      await player.ok(`/puzzles/${id}`, { show: "yes" });
    }
    assert.equal((await player.ok("/record")).totals.longestStreak, longest);
  }
});

Deno.test("a player who waits for anyone is there for 14 seconds after their last request", async () => {
  await using app = await startAppAt(NOON, {}, true);
  for (
    const [hour, silentMs, isPaired] of [[1, 13_999, true], [2, 14_000, false]]
  ) {
    app.setClock(NOON + hour * 3_600_000);
    const first = await new Player(app.url).start({ opponent: "anyone" });
    app.setClock(NOON + hour * 3_600_000 + silentMs);
    const second = await new Player(app.url).start({ opponent: "anyone" });
    assert.equal(first.id === second.id, isPaired);
  }
});

Deno.test("each friend's score is from their own side, and a cancelled game is not in it", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url, {
    turns: "streak",
  });
  assert.equal((await first.ok("/friends")).friends[0].game, id);
  await first.fire(id, ...await peek(site.kv, id, 1 - firstSeat));
  const [{ id: friend }] = (await first.ok("/friends")).friends;
  await second.ok(
    `/games/${(await first.start({ opponent: "friend", friend })).id}/resign`,
    {},
  );
  for (const [player, score] of [[first, [1, 0]], [second, [0, 1]]]) {
    const [{ won, lost, game }] = (await player.ok("/friends")).friends;
    assert.deepEqual([won, lost, game], [...score, undefined]);
  }
});

Deno.test("a replay shows exactly the shots up to its step, and a shared result says won or not", async () => {
  const player = newPlayer();
  const { id } = await player.start();
  const [miss] = await water(site.kv, id);
  await clearGame(site.kv, player, id, 1);
  assert.match(await textOf(player, `/games/${id}/share`), /🎯/);
  const { watch } = await player.ok(`/games/${id}/share`, {});
  assert.match(
    await textOf(newPlayer(), `${watch}?shot=1`),
    new RegExp(`1 of 18.*${miss}`),
  );
  const lost = await player.start({ target: "A1" });
  await player.ok(`/games/${lost.id}/resign`, {});
  assert.doesNotMatch(await textOf(player, `/games/${lost.id}/share`), /🎯/);
});

Deno.test("a lost mission gives no star and opens nothing", async () => {
  const player = newPlayer();
  const { id } = await player.ok("/voyage/1", {});
  await player.fire(id, "A1");
  await player.ok(`/games/${id}/resign`, {});
  const [first, second] = (await player.ok("/voyage")).missions;
  assert.deepEqual([first.stars, first.open, second.open], [0, true, false]);
  assert.equal(await player.refusal("/voyage/2", {}), "409 not_started");
});

Deno.test("linking adds up every figure of two records, and keeps each mission's better stars", async () => {
  const [phone, laptop] = [newPlayer(), newPlayer()];
  for (const [player, misses] of [[phone, 1], [phone, 3], [laptop, 8]]) {
    await winHunt(site.kv, player, await player.start(), misses);
  }
  for (const number of [1, 2]) {
    await winHunt(site.kv, laptop, await laptop.ok(`/voyage/${number}`, {}));
  }
  for (let game = 0; game < 3; game++) await beat(phone, "easy");
  const { missions } = await laptop.ok("/voyage");
  await linkDevice(phone, laptop);
  const { solo } = (await laptop.ok("/record")).totals;
  const { played, cleared, best, mean } = solo.find(({ rules }) =>
    rules === "classic"
  );
  assert.deepEqual([played, cleared, best, mean], [3, 3, 18, 21]);
  assert.deepEqual((await phone.ok("/voyage")).missions, missions);
  assert.deepEqual(missions.slice(0, 4).map(({ open }) => open), [
    true,
    true,
    true,
    false,
  ]);
});

Deno.test("signing a device out cancels a link that it may have seen", async () => {
  const [owner, lost] = [newPlayer(), newPlayer()];
  await linkDevice(owner, lost);
  const { link } = await lost.ok("/devices", {});
  const [, device] = (await owner.ok("/devices")).devices;
  await owner.ok("/devices/sign-out", { device: device.device });
  assert.equal(await lost.refusal(link, {}), "404 not_found");
});

Deno.test("a new Solitaire is at the level last solved, and without script only Hint counts as one", async () => {
  const player = newPlayer();
  for (const level of ["medium", "easy"]) {
    const puzzle = await player.ok(`/solitaire?level=${level}`);
    await player.ok(`/solitaire/${puzzle.id}`, rightAnswer(puzzle));
    assert.equal((await player.ok("/solitaire")).level, level);
  }
  const { id } = await player.ok("/solitaire?level=expert");
  for (
    const [action, hints] of [["check", "2"], ["fill", "2"], ["hint", "3"]]
  ) {
    const { headers } = await player.send(`/solitaire/${id}`, {
      action,
      hints: 2,
    });
    assert.equal(
      new URL(headers.get("location"), site.url).searchParams.get("hints"),
      hints,
    );
  }
});

Deno.test("a room's chart counts a score on the edge of a band once, and gives the mean", async () => {
  const [host, ...players] = [
    newPlayer(),
    newPlayer(),
    newPlayer(),
    newPlayer(),
  ];
  const { room } = await host.ok("/rooms", {});
  for (const player of players) await player.ok(room, {});
  await host.ok(`${room}/start`, {});
  for (const [at, player] of players.entries()) {
    await clearGame(
      site.kv,
      player,
      (await player.ok(room)).game,
      [2, 3, 13][at],
    );
  }
  const { text } = await host.send(room);
  const bands = [...text.matchAll(/(\d+) in (\d+) to (\d+)/g)].map((it) =>
    it.slice(1).map(Number)
  );
  for (const [count, least, most] of bands) {
    assert.equal(
      count,
      [19, 20, 30].filter((it) => it >= least && it <= most).length,
    );
  }
  assert.equal(bands.length, 3);
  assert.match(text, /23\.0/);
});

Deno.test("a review gives good luck a plus, and Play preselects one device when it is asked for", async () => {
  const player = newPlayer();
  const { id } = await winHunt(site.kv, player, await player.start());
  assert.match(
    await textOf(player, `/games/${id}/review?numbers=on`),
    /Luck \+\d/,
  );
  assert.match(
    (await player.send("/games?opponent=local")).text,
    /value="device" checked/,
  );
});
