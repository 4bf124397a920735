import assert from "node:assert/strict";
import { startAppAt } from "@/tests/support/app.ts";
import { peek, Player, statusIn } from "@/tests/support/player.ts";

async function openSite() {
  const server = await startAppAt("2030-01-07T12:00Z");
  const kv = await Deno.openKv(server.db);
  return {
    server,
    kv,
    async clear(player, id) {
      const { shots } = await player.ok(`/games/${id}`);
      const left = (await peek(kv, id)).filter((cell) =>
        !shots.some((it) => it.cell === cell)
      );
      await player.fire(id, ...left);
      return (await player.ok("/record")).totals.streak;
    },
    async [Symbol.asyncDispose]() {
      kv.close();
      await server[Symbol.asyncDispose]();
    },
  };
}

Deno.test("the day is the player's own once their time zone is known", async () => {
  await using site = await openSite();
  for (
    const [zone, dates, streak] of [
      ["America%2FLos_Angeles", ["2030-01-07", "2030-01-08"], 2],
      // The day between these two is forgiven, and adds nothing.
      ["Nowhere", ["2030-01-07", "2030-01-09"], 2],
    ]
  ) {
    const player = new Player(site.server.url);
    player.otherCookies = `battleship-zone=${zone}`;
    const played = [];
    for (const time of ["2030-01-07T09:00-08:00", "2030-01-08T18:00-08:00"]) {
      site.server.setClock(time);
      const { id, daily } = await player.ok("/daily", {});
      played.push([daily, await site.clear(player, id)]);
    }
    assert.deepEqual(played, [[dates[0], 1], [dates[1], streak]]);
  }
  assert.match(
    (await new Player(site.server.url).send("/help")).text,
    /your own midnight.*UTC/,
  );
});

Deno.test("giving up is warned of, and leaves the day's other games to keep the streak", async () => {
  await using site = await openSite();
  const player = new Player(site.server.url);
  assert.equal(await site.clear(player, (await player.ok("/daily", {})).id), 1);
  site.server.setClock("2030-01-08T12:00Z");
  const { id } = await player.ok("/daily", {});
  assert.match(
    (await player.send(`/games/${id}/resign`)).text,
    /You get no second attempt/,
  );
  await player.ok(`/games/${id}/resign`, {});
  const { streak, longestStreak } = (await player.ok("/record")).totals;
  assert.deepEqual([streak, longestStreak], [1, 1]);
});

Deno.test("a board counts on its day or the next", async () => {
  await using site = await openSite();
  const player = new Player(site.server.url);
  const ids = [];
  for (const day of [11, 12, 13, 14, 15]) {
    site.server.setClock(`2030-01-${day}T12:00Z`);
    ids.push((await player.ok("/daily", { target: "A1" })).id);
  }
  site.server.setClock("2030-01-16T12:00Z");
  const streaks = [];
  for (const id of ids) streaks.push(await site.clear(player, id));
  assert.deepEqual(streaks, [0, 0, 0, 0, 1]);
});

Deno.test("erasing, even twice, keeps today's board played", async () => {
  await using site = await openSite();
  const player = new Player(site.server.url);
  await player.ok(`/games/${(await player.ok("/daily", {})).id}/resign`, {});
  for (let erasure = 0; erasure < 2; erasure++) {
    await player.ok("/record/erase", {});
    assert.equal(
      await player.refusal("/daily", { target: "A1" }),
      "409 already_played",
    );
  }
  assert.match(statusIn((await player.send("/daily")).text), /already played/);
  site.server.setClock("2030-01-08T12:00Z");
  assert.equal((await player.ok("/daily", { target: "A1" })).guesses, 1);
});
