import assert from "node:assert/strict";
import { startApp, useApp } from "@/tests/support/app.ts";
import {
  clearGame,
  peek,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

Deno.test("first players who race on two servers all get one fleet", async () => {
  await using other = await startApp({ BATTLESHIP_DB: site.server.db });
  const fleets = await Promise.all(
    Array.from({ length: 20 }, async (_, index) => {
      const { id } = await new Player(index % 2 ? site.url : other.url).ok(
        "/daily",
        {},
      );
      return String(await peek(site.kv, id));
    }),
  );
  assert.equal(new Set(fleets).size, 1);

  await using elsewhere = await startApp();
  using kv = await Deno.openKv(elsewhere.db);
  const { id } = await new Player(elsewhere.url).ok("/daily", {});
  assert.notEqual(
    String(await peek(kv, id)),
    fleets[0],
    "the date alone does not give it",
  );
});

Deno.test("there is one attempt, resumable and without hints", async () => {
  const player = new Player(site.url);
  const { status, body: { id } } = await player.json("/daily", {
    target: "A1",
  });
  assert.equal(status, 201);
  assert.deepEqual(await player.ok("/daily", {}), await player.ok("/daily"));
  assert.equal(await player.refusal(`/games/${id}/hint`, {}), "409 no_hints");
  assert.equal((await player.ok("/")).id, null);
  await player.ok(`/games/${id}/resign`, {});
  const again = await player.ok("/daily", {});
  assert.deepEqual([again.id, again.status, again.guesses], [id, "lost", 1]);
});

Deno.test("each finish is counted once, ranked, and shared without a position", async () => {
  const pages = [];
  for (const misses of [0, 25, 30, 20, 22]) {
    const player = new Player(site.url);
    const { id } = await player.ok("/daily", {});
    const [target, ...ships] = await peek(site.kv, id);
    await player.fire(
      id,
      ...(await water(site.kv, id)).slice(0, misses),
      ...ships,
    );
    await Promise.all(
      [1, 2, 3].map(() => player.json(`/games/${id}`, { target })),
    );
    const { review } = await player.ok(`/games/${id}/review`);
    await player.send(`/games/${id}?aim`);
    pages.push({
      text: (await player.send("/daily")).text,
      par: review.par,
    });
  }
  assert.match(pages[0].text, /too rare for the chart. 1 player has/);
  const { text, par } = pages.at(-1);
  assert.equal(statusIn(text), `Fleet sunk in 39 shots. Par is ${par}.`);
  assert.match(text, /You are #2 of 4\./);
  assert.equal(new Set(pages.map(({ par }) => par)).size, 1);
  assert.match(
    text.match(/data-passes="(Battleship[^"]*)/)[1],
    /\n39 shots, \d+% aim\n/,
  );
});

Deno.test("a score of 21 counts among those who have cleared the board, but only one of 22 is on the chart", async () => {
  await using server = await startApp();
  using kv = await Deno.openKv(server.db);
  const todayAfter = async (misses) => {
    const player = new Player(server.url);
    await clearGame(kv, player, (await player.ok("/daily", {})).id, misses);
    return (await player.send("/today")).text;
  };
  const ownBar = />You<\/text>/;
  assert.match(await todayAfter(5), ownBar);
  const lucky = await todayAfter(4);
  assert.match(lucky, /too rare for the chart. 2 players have cleared/);
  assert.doesNotMatch(lucky, ownBar);
});
