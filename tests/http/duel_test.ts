import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import {
  allCells,
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

async function duel(fields = {}) {
  const player = new Player(site.url);
  const view = await player.start({ opponent: "easy", ...fields });
  return { player, view, id: view.id, path: `/games/${view.id}` };
}

Deno.test("a ship can be placed, and an illegal place says why and changes nothing", async () => {
  const { player, id, path } = await duel();
  await plant(site.kv, id, KNOWN_FLEET, 0);
  const place = (at, direction) =>
    player.json(`${path}/fleet`, {
      action: "place",
      ship: "carrier",
      at,
      direction,
    });
  const { body: view } = await place("j 6", "across");
  assert.deepEqual(view.ownFleet[0].cells, ["J6", "J7", "J8", "J9", "J10"]);
  for (
    const [at, direction, status, message] of [
      [
        "J7",
        "across",
        409,
        "At J7 across, the carrier would run off the board.",
      ],
      [
        "A9",
        "down",
        409,
        "At A9 down, the carrier would overlap the destroyer.",
      ],
      ["K1", "down", 422, "There is no row K. Use A1 to J10."],
      ["C1", "up", 422, '"direction" must be one of: across, down.'],
    ]
  ) {
    const answer = await place(at, direction);
    assert.deepEqual([answer.status, answer.body.error.message], [
      status,
      message,
    ]);
  }
  assert.deepEqual(await player.ok(path), view);
  assert.equal(await player.refusal(path, { target: "A1" }), "409 not_started");
  const shuffled = await player.ok(`${path}/fleet`, { action: "shuffle" });
  assert.notDeepEqual(shuffled.ownFleet, view.ownFleet);
  assert.deepEqual((await player.ready(id)).ownFleet, shuffled.ownFleet);
  assert.equal(
    await player.refusal(`${path}/fleet`, { action: "shuffle" }),
    "409 fleet_fixed",
  );
  assert.equal(await player.refusal(`${path}/hint`, {}), "409 no_hints");
});

Deno.test("sea-battle refuses ships that touch at a corner", async () => {
  const { player, id, path } = await duel({ rules: "sea-battle" });
  const boats = ["G1", "G3", "G5", "G7"].map((cell) => `${cell}-${cell}`);
  await plant(site.kv, id, [
    "A1-A4",
    "C1-C3",
    "C5-C7",
    "E1-E2",
    "E4-E5",
    "E7-E8",
    ...boats,
  ], 0);
  const { body } = await player.json(`${path}/fleet`, {
    action: "place",
    ship: "boat-1",
    at: "H8",
  });
  assert.match(body.error.message, /would touch the boat/);
});

Deno.test("the computer replies once, in the same answer and in words", async () => {
  const { player, id, path } = await duel({ opponent: "expert" });
  const { incoming, youStart } = await player.ready(id);
  assert.equal(incoming.length, youStart ? 0 : 1);
  await Promise.all([1, 2].map(() => player.json(path, { target: "E5" })));
  const view = await player.ok(path);
  assert.deepEqual([view.guesses, view.incoming.length, view.yourTurn], [
    1,
    incoming.length + 1,
    true,
  ]);
  const { cell, result } = view.incoming.at(-1);
  const { text } = await player.send(path);
  assert.match(
    statusIn(text),
    new RegExp(
      `^(\\w+ at E5|Your \\w+ is hit! You (missed|hit E5)).* Commodore ${
        result === "miss" ? "missed" : "(hit|sank) your \\w+"
      } at ${cell}`,
    ),
  );
  assert.match(
    text,
    new RegExp(`role="img" aria-label="${cell}, [^"]*last shot"`),
  );
});

Deno.test("in streak a hit keeps the turn, on both sides", async () => {
  const { player, id } = await duel({ opponent: "hard", turns: "streak" });
  let view = await player.ready(id);
  const before = view.incoming.length;
  view = await player.fire(id, (await peek(site.kv, id))[0]);
  assert.equal(view.incoming.length, before);
  for (const target of await water(site.kv, id)) {
    view = await player.fire(id, target);
    if (view.status !== "playing") break;
    const run = view.incoming.slice(-view.replies).map(({ result }) =>
      result === "miss"
    );
    assert.deepEqual(run, [...new Array(run.length - 1).fill(false), true]);
  }
  assert.equal(view.status, "lost");
  assert.deepEqual(
    view.fleet.flatMap(({ cells }) => cells),
    await peek(site.kv, id),
  );
});

Deno.test("every level plays every rule set to an end", async () => {
  for (const rules of ["classic", "skirmish", "sea-battle"]) {
    for (const opponent of ["easy", "medium", "hard", "expert"]) {
      const { player, id, path, view } = await duel({ rules, opponent });
      await player.ready(id);
      for (const target of allCells(view.size)) {
        const { body } = await player.json(path, { target });
        assert.ok(
          !body.error || body.error.code === "known_empty",
          body.error?.code,
        );
        if (/won|lost/.test(body.status)) break;
      }
      assert.match((await player.ok(path)).status, /won|lost/);
    }
  }
});

Deno.test("either side may start, and a rematch swaps it", async () => {
  const starts = new Set();
  for (let game = 0; game < 40; game++) {
    const { player, view, path } = await duel({ turns: "streak" });
    starts.add(view.youStart);
    assert.equal(
      await player.refusal(`${path}/rematch`, {}),
      "409 game_not_over",
    );
    await player.ok(`${path}/resign`, {});
    const next = await player.ok(`${path}/rematch`, {});
    assert.deepEqual([next.youStart, next.turns, next.status], [
      !view.youStart,
      "streak",
      "placing",
    ]);
    assert.equal((await player.ok(`${path}/rematch`, {})).id, next.id);
  }
  assert.equal(starts.size, 2);
});
