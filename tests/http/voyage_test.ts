import assert from "node:assert/strict";
import { seededRandom } from "@/engine/random.ts";
import { chooseTurn } from "@/engine/solver/choose_turn.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import { useApp } from "@/tests/support/app.ts";
import {
  friendGame,
  KNOWN_FLEET,
  linkDevice,
  peek,
  plant,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();
const starsOf = async (player) =>
  (await player.ok("/voyage")).missions.map(({ stars }) => stars).join("");

/** Plays a mission as a level would, and gives its last view. */
async function playAs(level, player, number, random) {
  const { rules, turns, weapons } = MISSIONS[number - 1];
  let view = await player.ok(`/voyage/${number}`, {});
  if (view.status === "placing") view = await player.ready(view.id);
  while (view.status === "playing") {
    const { target, weapon = "" } = chooseTurn(
      level,
      { rules, turns, weapons },
      view.shots,
      view.incoming ?? [],
      random,
    );
    view = await player.ok(`/games/${view.id}`, {
      target: target.join(" "),
      weapon,
    });
  }
  return view;
}

Deno.test("a mission opens the next, is resumed and not begun twice, and keeps its best stars", async () => {
  const player = new Player(site.url);
  assert.equal(await player.refusal("/voyage/2", {}), "409 not_started");
  assert.equal(await player.refusal("/voyage/99", {}), "404 not_found");
  const [first, second] = await Promise.all(
    [1, 2].map(() => player.ok("/voyage/1", {})),
  );
  assert.deepEqual([first.id, first.mission, first.rocks], [second.id, 1, []]);
  await player.ok(`/games/${first.id}/resign`, {});
  assert.equal(await starsOf(player), "0".repeat(MISSIONS.length));

  const { id } = await player.ok("/voyage/1", {});
  await player.fire(
    id,
    ...await water(site.kv, id, 1, 6),
    ...await peek(site.kv, id),
  );
  assert.deepEqual(
    (await player.ok("/voyage")).missions.slice(1, 3).map(({ open }) => open),
    [true, false],
  );
  await playAs("hard", player, 1, seededRandom(1));
  assert.equal(await starsOf(player), "3".padEnd(MISSIONS.length, "0"));
  const again = await player.ok("/voyage/1", {});
  await player.fire(
    again.id,
    ...await water(site.kv, again.id, 1, 6),
    ...await peek(site.kv, again.id),
  );
  const reef = await player.ok("/voyage/2", {});
  assert.equal(
    await player.refusal(`/games/${reef.id}`, { target: reef.rocks[0] }),
    "409 known_empty",
  );

  const other = new Player(site.url);
  await linkDevice(other, player);
  assert.equal(await starsOf(other), "3".padEnd(MISSIONS.length, "0"));
  assert.equal((await other.ok("/voyage/2", {})).id, reef.id);
  assert.equal((await other.ok("/record/download")).voyage[0].stars, 3);
});

Deno.test("a mission can be played again after a barely begun attempt has expired, or an old one was shared", async () => {
  const player = new Player(site.url);
  const ids = [];
  for (let attempt = 0; attempt < 2; attempt++) {
    ids.push((await player.ok("/voyage/1", {})).id);
    await player.ok(`/games/${ids.at(-1)}/resign`, {});
  }
  await player.ok(`/games/${ids[0]}/share`, {});
  await site.kv.delete(["visitor", player.id, "current", "mission-1"]);
  const { id, status } = await player.ok("/voyage/1", {});
  assert.deepEqual([status, ids.includes(id)], ["playing", false]);
});

Deno.test("the whole voyage can be played, and every game's pages open", async () => {
  const player = new Player(site.url);
  const random = seededRandom("voyage");
  for (let number = 1; number <= MISSIONS.length;) {
    const { id, status } = await playAs("hard", player, number, random);
    const { text } = await player.send(`/games/${id}?aim`);
    assert.match(text, status === "won" ? /\d stars?"/ : /Try again\?/);
    for (const page of ["log", "review?shot=3&numbers=on"]) {
      assert.equal((await player.send(`/games/${id}/${page}`)).status, 200);
    }
    if (status === "won") number++;
  }
  assert.match((await player.send("/voyage")).text, /The sea is yours/);
});

Deno.test("between friends, a weapon needs its charge, and is one turn for the other side, the log and a replay", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url, {
    turns: "weapons",
  });
  await plant(site.kv, id, KNOWN_FLEET, 1 - firstSeat);
  const misses = await water(site.kv, id, firstSeat);
  const torpedo = { target: "H9", weapon: "torpedo" };
  for (const [turn, cell] of ["F1", "F2", "F3", "F4"].entries()) {
    assert.equal(
      await first.refusal(`/games/${id}`, torpedo),
      "409 not_charged",
    );
    assert.equal((await first.fire(id, cell)).charge, turn + 1);
    await second.fire(id, misses[turn]);
  }
  const { charge, shots } = await first.ok(`/games/${id}`, {
    target: "C3",
    weapon: "airstrike",
  });
  assert.deepEqual([charge, shots.length, shots.at(-1).weapon], [
    0,
    13,
    "airstrike",
  ]);
  assert.match(
    statusIn((await second.send(`/games/${id}`)).text),
    /Your cruiser is hit.*Airstrike on C3, 2 hits.*Weapon ready/,
  );
  assert.equal(
    (await first.send(`/games/${id}/log`)).text.match(
      /Airstrike on C3, 2 hits/g,
    ).length,
    1,
  );
  await second.ok(`/games/${id}/resign`, {});
  const { watch } = await first.ok(`/games/${id}/share`, {});
  const { text } = await first.send(`${watch}?shot=8`);
  assert.match(statusIn(text), /Shot 8 of 9/);
  assert.match(
    statusIn((await first.send(`/games/${id}/review?shot=5`)).text),
    /Shot 5 of 5, Airstrike on C3, 2 hits/,
  );
  const plain = await friendGame(site.url);
  assert.equal(
    await plain.first.refusal(`/games/${plain.id}`, torpedo),
    "409 not_charged",
  );
});

Deno.test("the meter judges each shot from what is known, and ends on the mission's stars", async () => {
  const player = new Player(site.url);
  const { id } = await player.ok("/voyage/1", {});
  const meter = () => player.ok(`/games/${id}/meter`);
  assert.deepEqual(await meter(), { shots: 0, score: 0, stars: 0 });
  await player.fire(id, "C3");
  assert.deepEqual(await meter(), {
    shots: 1,
    score: 100,
    stars: 3,
    verdict: "likeliest",
  });
  for (const cell of await peek(site.kv, id)) {
    if (cell !== "C3") await player.fire(id, cell);
  }
  const { missions } = await player.ok("/voyage");
  assert.equal((await meter()).stars, missions[0].stars);
  const hunt = await player.start({});
  assert.equal((await player.json(`/games/${hunt.id}/meter`)).status, 404);
  assert.equal(
    (await new Player(site.url).json(`/games/${id}/meter`)).status,
    404,
  );
});
