import assert from "node:assert/strict";
import { RULES, seededRandom } from "@/engine/mod.ts";
import { GHOST_PAR } from "@/engine/solver/strength.ts";
import { useApp } from "@/tests/support/app.ts";
import { playGhost } from "@/tests/support/ghost.ts";
import { Player, statusIn } from "@/tests/support/player.ts";

const site = useApp();

Deno.test("the same shots get the same answers, down to one hiding place", async () => {
  const expected = playGhost("medium", RULES.classic, seededRandom(1));
  const player = new Player(site.url);
  for (let game = 0; game < 2; game++) {
    let view = await player.start({ hider: "ghost" });
    assert.deepEqual([view.hider, view.hidingPlaces, view.commitment], [
      "ghost",
      30_093_975_536,
      undefined,
    ]);
    let places = view.hidingPlaces;
    for (const { cell } of expected) {
      assert.ok(view.hidingPlaces <= places);
      assert.ok(view.fleet.every(({ sunk, cells }) => sunk || !cells));
      places = view.hidingPlaces;
      view = await player.fire(view.id, cell);
    }
    assert.deepEqual([view.status, view.shots, view.proof], [
      "won",
      expected,
      undefined,
    ]);
    assert.ok(places <= 2);
  }
  const { totals } = await player.ok("/record");
  assert.deepEqual(totals.solo.map(({ rules, best }) => [rules, best]), [[
    "ghost-classic",
    expected.length,
  ]]);
  assert.match((await player.send("/record")).text, /Classic, ghost fleet/);
});

Deno.test("the ghost has no hints, challenges, opponents or Sea Battle", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({
    hider: "ghost",
    rules: "skirmish",
    target: "D4",
  });
  assert.match(
    statusIn((await player.send(`/games/${id}`)).text),
    /Miss at D4.*\d+ million places left to hide/,
  );
  assert.equal(
    (await player.ok("/")).id,
    null,
    "the front page stays an ordinary board",
  );
  assert.equal(await player.refusal(`/games/${id}/hint`, {}), "409 no_hints");
  await player.ok(`/games/${id}/resign`, {});
  assert.equal(
    await player.refusal(`/games/${id}/challenge`, {}),
    "409 no_challenge",
  );
  assert.equal(
    (await player.ok(`/games/${id}/review`)).review.par,
    GHOST_PAR.skirmish,
  );
  for (const fields of [{ rules: "sea-battle" }, { opponent: "easy" }]) {
    assert.equal(
      await player.refusal("/games", { hider: "ghost", ...fields }),
      "422 invalid_field",
    );
  }
});
