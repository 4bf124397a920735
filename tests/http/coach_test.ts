import assert from "node:assert/strict";
import { LESSON_KINDS } from "@/engine/coach/faults.ts";
import { RULES } from "@/engine/rules.ts";
import { retryOutcome } from "@/features/coach/review/text.ts";
import { english } from "@/messages/languages.ts";
import { useApp } from "@/tests/support/app.ts";
import {
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

async function knownHunt(player, cells, clears = true) {
  const { id } = await player.start();
  await plant(site.kv, id, KNOWN_FLEET);
  await player.fire(id, ...cells, ...clears ? await peek(site.kv, id) : []);
  if (!clears) await player.ok(`/games/${id}/resign`, {});
  return `/games/${id}/review`;
}

Deno.test("a lesson is in the JSON and on the board, and can be tried again", async () => {
  const player = new Player(site.url);
  const path = await knownHunt(player, ["I10", "J9", "J10"]);
  const { review } = await player.ok(path);
  assert.deepEqual(review.lessons.find(({ kind }) => kind === "no-fit"), {
    kind: "no-fit",
    shot: 3,
    message:
      "No ship could fit at J10. The smallest one left was 2 squares long.",
  });
  const said = async (query) =>
    statusIn((await player.send(path + query)).text);
  assert.match(
    await said(""),
    /^You out-aimed the Bosun\. 20 shots\. Par is 44\./,
  );
  assert.match(
    (await player.send(`${path}?shot=3`)).text,
    /hull phantom blocked/,
  );

  const { bestCell } = review.shots[2];
  const before = await player.ok("/record");
  assert.ok(!(await player.send(`${path}?shot=3&try=`)).text.includes("★"));
  assert.match(await said("?shot=3&try=A1"), /^Better, not best. A1/);
  assert.match(await said("?shot=3&try=C2"), /^Better, not best. C2/);
  assert.match(await said("?shot=3&try=J9"), /already knew/);
  assert.match(await said(`?shot=3&try=${bestCell}`), /^Yes!.*own shot had 0%/);
  assert.equal((await player.send(`${path}?shot=3&try=Z99`)).status, 422);
  assert.deepEqual(await player.ok("/record"), before);
});

Deno.test("a review never contradicts its figures", async () => {
  const player = new Player(site.url);
  const path = await knownHunt(player, ["F6", "E5", "C7"], false);
  const page = (await player.send(`${path}?numbers=on`)).text;
  assert.match(statusIn(page), /You gave up after 3 shots. That is too few/);
  assert.ok(
    !page.includes(">Par<"),
    "an unfinished hunt is not set against par",
  );

  // F6 ties with E5, which comes first on the board.
  const tie = (await player.send(`${path}?shot=1&numbers=on`)).text;
  assert.match(tie, /aria-label="F6, 21%, likeliest, your shot"/);
  assert.equal(tie.match(/heat h5 best/g).length, 1);
  const near = await knownHunt(player, ["E4"], false);
  assert.equal((await player.ok(near)).review.shots[0].verdict, "close");
  assert.match(
    statusIn((await player.send(`${near}?shot=1`)).text),
    /Likeliest square. .* a chance of 21%/,
  );

  assert.deepEqual([1.86e15, 3e10].map(english.roughly), [
    "1.9 × 10¹⁵",
    "30 billion",
  ]);
});

Deno.test("the record shows the trend, and counts a game's lessons once", async () => {
  const player = new Player(site.url);
  const { id } = await player.start();
  await plant(site.kv, id, KNOWN_FLEET);
  const misses = await water(site.kv, id);
  for (const count of [8, 6, 2, 0]) {
    await knownHunt(player, misses.slice(0, count));
  }
  const path = await knownHunt(player, [
    "I10",
    "J9",
    "J10",
    ...misses.slice(0, 7),
  ], false);
  for (let look = 0; look < 2; look++) await player.send(path);
  const { text } = await player.send("/record");
  assert.match(
    text,
    /your last 2 wins took 18.0 shots on average, and the 2 before them 24.0/,
  );
  const { reviews } = await player.ok("/record/download");
  // The last game was given up, and opening its review does not make it count.
  assert.equal(reviews.length, 4);
  const gamesWith = (kind) =>
    reviews.filter(({ lessons }) => lessons.includes(kind)).length;
  const [, named] = text.match(/href="\/learn#([\w-]+)".*Work on this next/);
  assert.equal(gamesWith(named), Math.max(...LESSON_KINDS.map(gamesWith)));
});

Deno.test("a duel with Admiral is reviewed from both sides", async () => {
  const player = new Player(site.url);
  const { id, opponent } = await player.start({ opponent: "admiral" });
  await plant(site.kv, id, ["J1-J5", "A1-A4", "A8-A10", "H10-J10", "B1-C1"], 0);
  await player.ready(id);
  const { incoming } = await player.fire(id, "A1", "E5");
  await player.ok(`/games/${id}/resign`, {});
  const { text } = await player.send(`/games/${id}/review?numbers=on`);
  assert.equal(opponent, "admiral");
  assert.match(
    text,
    new RegExp(`They fired ${incoming.length} shots. Well hidden`),
  );
  assert.ok(text.includes(`aria-label="${incoming[0].cell}, `));
  assert.equal(
    (await player.ok(`/games/${id}/rematch`, {})).opponent,
    "admiral",
  );
});

Deno.test("a retry that is likelier than the real shot is called better", () => {
  const screen = {
    view: { terms: { rules: RULES.classic }, you: { shots: [] } },
    review: { shots: [{ chance: 0.01, bestChance: 0.6 }] },
    step: 1,
    odds: { chances: [[0.14, 0.01]] },
  };
  assert.deepEqual(["A1", "A2"].map((cell) => retryOutcome(screen, cell).is), [
    "better",
    "worse",
  ]);
});

Deno.test("once four games are reviewed, the record gives the trend of their aim", async () => {
  const player = new Player(site.url);
  const aims = [];
  for (
    const cells of [
      ["I10", "J9", "J10", "A10", "B10", "C10"],
      ["I10", "J9", "J10", "A10"],
      [],
      [],
    ]
  ) {
    const path = await knownHunt(player, cells);
    aims.push((await player.ok(path)).review.accuracy);
  }
  const [earlier, recent] = [0, 2].map((at) =>
    english.percent((aims[at] + aims[at + 1]) / 2)
  );
  const { text } = await player.send("/record");
  assert.ok(
    text.includes(
      `from ${earlier} to ${recent}.`,
    ),
  );
  assert.match(text, /Your average over 4 games/);
});
