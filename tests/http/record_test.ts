import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import {
  friendGame,
  peek,
  Player,
  storedText,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

Deno.test("totals keep rule sets, assisted games and opponents apart", async () => {
  const player = new Player(site.url);
  for (const [misses, hint] of [[1, ""], [4, ""], [0, "on"]]) {
    const { id } = await player.start({ hint });
    await player.fire(
      id,
      ...(await water(site.kv, id)).slice(0, misses),
      ...await peek(site.kv, id),
    );
  }
  await player.ok(`/games/${(await player.start()).id}/resign`, {});
  const { id } = await player.start({ opponent: "hard" });
  await player.ready(id);
  await player.ok(`/games/${id}/resign`, {});
  await player.start();
  assert.deepEqual((await player.ok("/record")).totals, {
    played: 5,
    solo: [
      {
        rules: "classic",
        assisted: false,
        played: 3,
        cleared: 2,
        best: 18,
        mean: 19.5,
      },
      {
        rules: "classic",
        assisted: true,
        played: 1,
        cleared: 1,
        best: 17,
        mean: 17,
      },
    ],
    duels: [{ opponent: "hard", won: 0, lost: 1 }],
    streak: 0,
    longestStreak: 0,
  });
  assert.equal((await player.ok("/games")).games.length, 1);
});

Deno.test("pages and the download hold every game once, newest first", async () => {
  const player = new Player(site.url);
  const ids = [];
  for (let game = 0; game < 23; game++) ids.push((await player.start()).id);
  const pages = [await player.ok("/record")];
  while (pages.at(-1).next) {
    pages.push(await player.ok(`/record?before=${pages.at(-1).next}`));
  }
  assert.deepEqual(pages.map(({ games }) => games.length), [10, 10, 3]);
  const listed = pages.flatMap(({ games }) => games);
  assert.deepEqual(listed.map(({ id }) => id).sort(), ids.sort());
  const times = listed.map(({ started }) => started);
  assert.deepEqual(times, times.toSorted().reverse());
  assert.match(
    (await player.send(`/record?before=${pages[0].next}`)).text,
    /href="\/record#games"[^>]*>Newest/,
  );
  assert.deepEqual((await player.ok("/record/download")).games, listed);
});

Deno.test("erasing leaves no trace of the visitor, and a friend keeps their side", async () => {
  const { id, host, guest } = await friendGame(site.url);
  const own = [
    await host.start({ target: "A1", key: "used" }),
    await host.start({ opponent: "friend" }),
    await host.ok("/daily", {}),
  ];
  await host.ok(`/games/${own[0].id}/resign`, {});
  await host.ok(`/games/${own[0].id}/review`);
  const { visitor } = host;
  await host.send("/record/erase");
  assert.equal(
    (await host.ok("/record")).games.length,
    4,
    "asking erases nothing",
  );

  assert.equal((await host.send("/record/erase", { key: "used" })).status, 303);
  assert.notEqual(host.id, visitor);
  const stored = await storedText(site.kv);
  for (const trace of [visitor, ...own.map(({ id }) => id)]) {
    assert.ok(!stored.includes(trace));
  }
  const { status, rematch } = await guest.ok(`/games/${id}`);
  assert.deepEqual([status, rematch], ["won", "left"]);
  await guest.send("/record/erase", {});
  assert.ok(!(await storedText(site.kv)).includes(id));
});
