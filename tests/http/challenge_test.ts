import assert from "node:assert/strict";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { peek, Player, water } from "@/tests/support/player.ts";

const site = useApp({ BATTLESHIP_RATE_LIMIT: "" });

async function setChallenge(url = site.url) {
  const owner = new Player(url);
  const { id } = await owner.start({ opponent: "challengers" });
  return {
    owner,
    path: (await owner.ok(`/games/${id}/challenge`, {})).challenge,
    draft: id,
  };
}

async function attempt(path, name, misses) {
  const player = new Player(site.url);
  const { id } = await player.ok(path, { name });
  await player.fire(
    id,
    ...(await water(site.kv, id)).slice(0, misses),
    ...await peek(site.kv, id),
  );
  return player;
}

Deno.test("a class of 35 at one address finishes at once, and is ranked", async () => {
  const { owner, path } = await setChallenge();
  const typed = `/c/${path.slice(3, 6)}-${path.slice(6)}`.toLowerCase();
  await Promise.all(
    Array.from(
      { length: 35 },
      (_, index) => attempt(typed, `Pupil ${index}`, index % 5),
    ),
  );
  const { results, finished } = await owner.ok(path);
  assert.equal(finished, 35);
  assert.deepEqual(
    results.map(({ shots }) => shots),
    Array.from({ length: 35 }, (_, index) => 17 + Math.floor(index / 7)),
  );
});

Deno.test("there is one attempt, without hints, and results come only after it", async () => {
  const owner = new Player(site.url);
  const { id } = await owner.start();
  assert.equal(
    await owner.refusal(`/games/${id}/challenge`, {}),
    "409 game_not_over",
  );
  await owner.fire(id, ...await peek(site.kv, id));
  const { challenge } = await owner.ok(`/games/${id}/challenge`, {});
  assert.equal(
    (await owner.ok(`/games/${id}/challenge`, {})).challenge,
    challenge,
  );
  await attempt(challenge, "Ann", 1);

  const player = new Player(site.url);
  const own = await player.ok(challenge, {});
  assert.deepEqual(await peek(site.kv, own.id), await peek(site.kv, id));
  assert.equal(
    await player.refusal(`/games/${own.id}/hint`, {}),
    "409 no_hints",
  );
  const before = await player.ok(challenge);
  assert.deepEqual([before.toBeat, before.results], [17, []]);
  assert.doesNotMatch((await player.send(challenge)).text, /Ann|class="board"/);
  await player.ok(`/games/${own.id}/resign`, {});
  assert.equal((await player.ok(challenge, {})).id, own.id);
  assert.deepEqual(
    (await player.ok(challenge)).results.map(({ shots }) => shots),
    [18, null],
  );
  for (
    const [path, fields] of [[`${challenge}/results.csv`], [
      `${challenge}/manage`,
      {},
    ]]
  ) {
    assert.equal(await player.refusal(path, fields), "404 not_found");
  }
});

Deno.test("the owner removes, closes and downloads; a name stays text in the CSV", async () => {
  const { owner, path, draft } = await setChallenge();
  assert.equal(
    (await owner.ok(`/games/${draft}/challenge`, {})).challenge,
    path,
  );
  for (const [misses, name] of ['=1+1,"x"', "007", "Zoë", "Rude"].entries()) {
    await attempt(path, name, misses);
  }
  const { entry } = (await owner.ok(path)).results.at(-1);
  for (let press = 0; press < 2; press++) {
    await owner.ok(`${path}/manage`, { entry });
  }
  const rows = (await owner.send(`${path}/results.csv`)).text.trim().split(
    "\r\n",
  );
  assert.deepEqual(rows.map((row) => row.replace(/,[^,]*$/, "")), [
    "name,shots",
    `"'=1+1,""x""",17`,
    `"'007",18`,
    '"Zoë",19',
  ]);
  const { text } = await owner.send(path);
  assert.deepEqual(
    [...text.matchAll(/(\d+) players? missed here/g)].map(([, it]) => +it)
      .sort(),
    [1, 2],
  );
  assert.match(text, /id="podium".*averaged 18 shots/s);
  await owner.ok(`${path}/manage`, {});
  assert.equal(
    await new Player(site.url).refusal(path, {}),
    "409 no_challenge",
  );
  assert.equal((await owner.ok(path)).finished, 3);
});

Deno.test("erasing removes a player's name from entries, and their links and challenges", async () => {
  const { owner, path } = await setChallenge();
  const [gone] = [
    await attempt(path, "Gone", 0),
    await attempt(path, "Stays", 1),
  ];
  const { watch } = await gone.ok(
    `/games/${(await gone.ok(path, {})).id}/share`,
    {},
  );
  await gone.ok("/record/erase", {});
  assert.deepEqual((await owner.ok(path)).results.map(({ name }) => name), [
    "Erased player",
    "Stays",
  ]);
  assert.equal(await owner.refusal(watch), "404 not_found");
  await owner.ok("/record/erase", {});
  assert.equal(await owner.refusal(path), "404 not_found");
  const keys = (await Array.fromAsync(site.kv.list({ prefix: [] }))).map((
    { key },
  ) => key.join("/"));
  assert.ok(
    !keys.some((key) =>
      key.includes(watch.slice(1)) ||
      /^(entry|challenge)/.test(key) && key.includes(path.slice(3))
    ),
  );
});

Deno.test("guessing codes is rate-limited", async () => {
  await using server = await startApp({ BATTLESHIP_RATE_LIMIT: "" });
  const { path } = await setChallenge(server.url);
  const guesser = new Player(server.url);
  for (let guess = 0; guess < 200; guess++) {
    assert.equal(await guesser.refusal("/c/BBBBBB"), "404 not_found");
  }
  await guesser.json("/c/BBBBBB");
  assert.equal(await guesser.refusal(path), "429 rate_limited");
});

Deno.test("a past daily board keeps its fleet, and stays outside the streak and the chart", async () => {
  await using server = await startAppAt("2027-01-01T12:00Z");
  using kv = await Deno.openKv(server.db);
  const first = await new Player(server.url).ok("/daily", {});
  assert.equal(first.dailyNumber, 8);
  server.setClock("2027-01-02T12:00Z");
  await kv.delete(["daily", "2027-01-01", "board"]);
  const player = new Player(server.url);
  assert.deepEqual((await player.ok("/daily/archive")).boards[0], {
    number: 8,
    date: "2027-01-01",
  });
  assert.equal(await player.refusal("/daily?number=10", {}), "404 not_found");
  const { id } = await player.ok("/daily?number=8", {});
  assert.deepEqual(await peek(kv, id), await peek(kv, first.id));
  await player.fire(
    id,
    ...(await water(kv, id)).slice(0, 20),
    ...await peek(kv, id),
  );
  assert.equal((await player.ok("/record")).totals.streak, 0);
  assert.deepEqual(
    await Array.fromAsync(
      kv.list({ prefix: ["daily", "2027-01-01", "scores"] }),
    ),
    [],
  );
});
