import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import { friendGame, peek, Player, statusIn } from "@/tests/support/player.ts";

const site = useApp();
const CUSTOM = { rules: "custom", size: "7", ships: "3,2,1", touching: "no" };

Deno.test("lengths are read with any ordinary separator", async () => {
  const player = new Player(site.url);
  for (
    const ships of [
      "2,4,3",
      "4 3 2",
      " 4; 3; 2; ",
      "4-3-2",
      "4+3+2",
      "４、３、２",
      "[4, 3, 2]",
    ]
  ) {
    const view = await player.start({ ...CUSTOM, ships });
    assert.deepEqual([view.rules, view.size, view.ships, view.touching], [
      "custom",
      7,
      "4,3,2",
      "no",
    ]);
  }
  assert.equal(
    (await player.start({ size: "junk", ships: "junk" })).size,
    10,
    "only custom rules read them",
  );
});

Deno.test("a refused fleet gets its cause, and the form as it was filled in", async () => {
  const player = new Player(site.url);
  const cases = [
    [{ size: "13" }, /size.* 6–12/],
    [{ ships: "" }, /length of each ship/],
    [{ ships: "3, 0" }, /length of each ship/],
    [{ ships: "3, -2" }, /length of each ship/],
    [{ ships: "<b>big</b>" }, /length of each ship/],
    [{ ships: "1 1 1 1 1 1 1 1 1 1 1" }, /at most 10 ships/],
    [{ ships: "8" }, /8 long cannot fit on this board \(7×7\)/],
    [{ ships: "7 7 7 7 7" }, /cannot fit on this board \(7×7\)/],
    [{ ships: "4 4 4 4 3 3" }, /too crowded/],
  ];
  for (const [fields, cause] of cases) {
    const form = { ...CUSTOM, opponent: "hard", ...fields };
    const { status, body } = await player.json("/games", form);
    assert.deepEqual([status, body.error.code], [422, "invalid_field"]);
    assert.match(body.error.message, cause);
    const page = await player.send("/games", form);
    assert.equal(page.status, 422);
    assert.match(statusIn(page.text), cause);
    assert.match(page.text, /value="hard" checked/);
    assert.ok(!page.text.includes("<b>big"));
  }
  assert.deepEqual((await player.ok("/games")).games, []);
});

Deno.test("custom games have lines of their own, and the front page resumes them", async () => {
  const player = new Player(site.url);
  const { id } = await player.start(CUSTOM);
  assert.equal((await player.ok("/")).id, id);
  assert.equal((await player.ok(`/games/${id}/hint`, {})).hint.exact, false);
  await player.fire(id, ...await peek(site.kv, id));
  assert.equal((await player.ok(`/games/${id}/review`)).review.par, null);
  const duel = await player.start({ ...CUSTOM, opponent: "admiral" });
  await player.ready(duel.id);
  await player.ok(`/games/${duel.id}/resign`, {});
  const { totals } = await player.ok("/record");
  assert.deepEqual(totals.solo, [{
    rules: "custom",
    assisted: true,
    played: 1,
    cleared: 1,
    best: null,
    mean: null,
  }]);
  assert.deepEqual(totals.duels, [{ opponent: "custom", won: 0, lost: 1 }]);

  const { challenge } = await player.ok(`/games/${id}/challenge`, {});
  const pupil = new Player(site.url);
  assert.match(
    (await pupil.send(challenge)).text,
    /7×7, ships of 3, 2, 1. Ships may not touch/,
  );
  assert.equal((await pupil.ok(challenge, {})).ships, "3,2,1");
});

Deno.test("an invitation shows its terms, and a rematch keeps them", async () => {
  const { invite } = await new Player(site.url).start({
    ...CUSTOM,
    opponent: "friend",
    turns: "salvo",
  });
  assert.match(
    (await new Player(site.url).send(invite)).text,
    /7×7, ships of 3, 2, 1. Ships may not touch. One shot for each ship/,
  );

  const { id, first, second } = await friendGame(site.url, {
    ...CUSTOM,
    turns: "salvo",
  });
  const view = await first.ok(`/games/${id}`, [["target", "A1"], [
    "target",
    "C3 G7",
  ]]);
  assert.deepEqual([view.guesses, view.yourTurn], [3, false]);
  assert.equal((await second.ok(`/games/${id}`)).replies, 3);
  await second.ok(`/games/${id}/resign`, {});
  await first.ok(`/games/${id}/rematch`, {});
  const next = await second.ok(`/games/${id}/rematch`, {});
  assert.deepEqual([next.id !== id, next.ships, next.turns], [
    true,
    "3,2,1",
    "salvo",
  ]);
});

Deno.test("Anyone pairs only those who want the same custom rules", async () => {
  const arrive = (ships) =>
    new Player(site.url).start({ ...CUSTOM, ships, opponent: "anyone" });
  const ids = [await arrive("3 2"), await arrive("3 3"), await arrive("2, 3")]
    .map(({ id }) => id);
  assert.deepEqual([ids[1] === ids[0], ids[2] === ids[0]], [false, true]);
});

Deno.test("a form post that leaves the size out gets classic's, as JSON does", async () => {
  const player = new Player(site.url);
  const { status, headers } = await player.send("/games", {
    rules: "custom",
    ships: "9",
  });
  assert.equal(status, 303);
  assert.equal((await player.ok(headers.get("location"))).size, 10);
});
