import assert from "node:assert/strict";
import { cellNamed } from "@/engine/cell.ts";
import { countLayouts, seededRandom } from "@/engine/mod.ts";
import { randomId } from "@/server/ids.ts";
import {
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  statusIn,
} from "@/tests/support/player.ts";
import { finishedRecord } from "@/tests/support/records.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

Deno.test("a hint is the exact odds, lasts until the next shot, and marks the game", async () => {
  const player = new Player(site.url);
  const { id, shots } = await player.start({ rules: "skirmish", target: "D4" });
  const { hint, assisted, guesses } = await player.ok(`/games/${id}/hint`, {});
  const { total, counts } = countLayouts("skirmish", shots);
  assert.deepEqual(
    hint.chances,
    counts.map((row) => row.map((it) => it / total)),
  );
  assert.deepEqual([assisted, guesses], [true, 1]);
  const { x, y } = cellNamed(hint.cell, 8);
  const said = statusIn((await player.send(`/games/${id}`)).text);
  assert.match(
    said,
    new RegExp(
      `try ${hint.cell}\\. .* ${Math.round(100 * hint.chances[y][x])}%`,
    ),
  );
  await player.fire(id, hint.cell);
  const later = await player.ok(`/games/${id}`);
  assert.deepEqual([later.hint, later.assisted], [undefined, true]);
});

Deno.test("sea-battle's hint and review say that they are estimates", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({
    rules: "sea-battle",
    target: "A1",
    hint: "on",
  });
  assert.match(
    statusIn((await player.send("/")).text),
    /chance of a hit is about/,
  );
  await player.ok(`/games/${id}/resign`, {});
  assert.match(
    (await player.send(`/games/${id}/review`)).text,
    /chances are estimates/,
  );
});

Deno.test("a review is for finished games, and is solved only once", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  const path = `/games/${id}/review`;
  await plant(site.kv, id, KNOWN_FLEET);
  assert.equal(await player.refusal(path), "409 game_not_over");
  await player.fire(id, "I10", "J9", "J10", ...await peek(site.kv, id));
  const { review } = await player.ok(path);
  assert.deepEqual([review.shots.length, review.shots[2].verdict], [
    20,
    "impossible",
  ]);
  assert.ok(review.luck > 0 && review.accuracy < 1);

  const key = ["visitor", player.id, "review", id];
  const { value } = await site.kv.get(key);
  value.positions[2].bestChance = 0.77;
  await site.kv.set(key, value);
  const { text } = await player.send(`${path}?shot=3&numbers=on`);
  assert.match(
    statusIn(text),
    /^Could not hit\. Shot 3 of 20, J10 miss.* it was 77%/,
  );
  assert.match(text, /aria-label="J9, miss"/);
  assert.match(text, /aria-label="J10, 0%, your shot"/);
  const first = (await player.send(`${path}?shot=1`)).text;
  assert.match(
    first,
    /aria-label="I10, 11%, your shot"/,
    "the odds are those before the shot",
  );
  assert.equal((await player.send(`${path}?shot=21`)).status, 422);
});

Deno.test("a game with no shots has an empty review", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  await player.ok(`/games/${id}/resign`, {});
  assert.match(
    (await player.send(`/games/${id}/review`)).text,
    /nothing to review/,
  );
});

Deno.test("too many reviews at once get a busy answer, and hints still work", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  const record = finishedRecord(
    player.id,
    seededRandom(1),
    "medium",
    "skirmish",
  );
  const ids = Array.from({ length: 90 }, randomId);
  for (const id of ids) await site.kv.set(["game", id], record);
  const reviews = ids.map((id) => player.json(`/games/${id}/review`));
  const hint = player.json(`/games/${id}/hint`, {});
  const codes = (await Promise.all(reviews)).map(({ status, body }) =>
    body.error?.code ?? status
  );
  assert.deepEqual(new Set(codes), new Set([200, "busy"]));
  assert.equal((await hint).status, 200);
});

Deno.test("300 hints that hang up are solved once, and leave the game free", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  await plant(site.kv, id, ["J1-J5", "H1-H4", "C3-C5", "G7-G9", "A1-A2"]);
  await player.fire(id, "C3", "G7");
  const hangUp = new AbortController();
  const asking = Array.from(
    { length: 300 },
    () =>
      fetch(`${site.url}/games/${id}/hint`, {
        method: "POST",
        headers: { cookie: player.cookie, accept: "application/json" },
        signal: hangUp.signal,
      }).then((it) => it.text()),
  );
  await player.ok("/healthz");
  hangUp.abort();
  await Promise.allSettled(asking);
  assert.equal((await player.fire(id, "B9")).guesses, 3);
  assert.equal(site.server.printed.stderr, "");
});
