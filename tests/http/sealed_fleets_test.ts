// A fleet stays hidden while anybody's attempt at it still counts.

import assert from "node:assert/strict";
import { useApp } from "@/tests/support/app.ts";
import { clearGame, Player } from "@/tests/support/player.ts";

const site = useApp();
const newPlayer = () => new Player(site.url);
const isShown = ({ fleet }) => fleet.some(({ cells }) => cells);

Deno.test("a room's fleet, its proof, a challenge and a replay all wait for the round's end", async () => {
  const [host, ann, ben] = [newPlayer(), newPlayer(), newPlayer()];
  const { room } = await host.ok("/rooms", {});
  for (const it of [ann, ben]) await it.ok(room, {});
  await host.ok(`${room}/start`, {});
  const path = `/games/${(await ann.ok(room)).game}`;
  const given = await ann.ok(`${path}/resign`, {});
  assert.deepEqual([isShown(given), given.proof], [false, undefined]);
  assert.equal(
    isShown((await ann.ok("/record/download")).games[0].view),
    false,
  );
  assert.equal(await ann.refusal(`${path}/challenge`, {}), "409 game_not_over");
  const { watch } = await ann.ok(`${path}/share`, {});
  assert.ok((await ben.ok(watch)).sealed);
  await host.ok(`${room}/end`, {});
  const ended = (await ann.ok("/record")).games[0].view;
  assert.deepEqual([isShown(ended), typeof ended.proof], [true, "string"]);
  assert.equal(isShown((await ben.ok(watch)).sides[1]), true);
  await ann.ok(`${path}/challenge`, {});
});

Deno.test("a closed challenge's replay is sealed until its attempts have ended", async () => {
  const [ann, ben] = [newPlayer(), newPlayer()];
  const { id } = await ann.start();
  await clearGame(site.kv, ann, id);
  const { watch } = await ann.ok(`/games/${id}/share`, {});
  const { challenge } = await ann.ok(`/games/${id}/challenge`, {});
  const attempt = await ben.ok(challenge, {});
  await ann.ok(`${challenge}/manage`, {});
  assert.ok((await ben.ok(watch)).sealed);
  await ben.ok(`/games/${attempt.id}/resign`, {});
  assert.equal((await ben.ok(watch)).sealed, undefined);
});

Deno.test("an attempt at a challenge of today's daily is the daily", async () => {
  const [ann, ben, cat] = [newPlayer(), newPlayer(), newPlayer()];
  const { id } = await ann.ok("/daily", {});
  await clearGame(site.kv, ann, id, 20);
  assert.doesNotMatch(
    (await ann.send(`/games/${id}/share`)).text,
    /\/challenge"/,
  );
  const { challenge } = await ann.ok(`/games/${id}/challenge`, {});
  const attempt = await ben.ok(challenge, { name: "Ben" });
  assert.equal((await ben.ok("/daily")).id, attempt.id);
  await clearGame(site.kv, ben, attempt.id, 10);
  assert.equal((await ben.ok("/record")).totals.streak, 1);
  // Somebody who has played the daily is entered with that score, and gets no
  // second go.
  await clearGame(site.kv, cat, (await cat.ok("/daily", {})).id, 30);
  assert.equal((await cat.ok(challenge, { name: "Cat" })).status, "won");
  assert.deepEqual((await cat.ok(challenge)).results, [{
    name: "Ben",
    shots: 27,
  }, { name: "Cat", shots: 47 }]);
  await ben.ok("/record/erase", {});
  assert.deepEqual((await cat.ok(challenge)).results[0], {
    name: "Erased player",
    shots: 27,
  });
  assert.equal(await ben.refusal(challenge, {}), "409 already_played");
});

Deno.test("a challenge's fleet, which may be known, sets no record", async () => {
  const [ann, ben] = [newPlayer(), newPlayer()];
  await clearGame(site.kv, ben, (await ben.start()).id, 30);
  const { challenge } = await ann.ok(
    `/games/${(await ann.start({ opponent: "challengers" })).id}/challenge`,
    {},
  );
  await clearGame(site.kv, ben, (await ben.ok(challenge, {})).id);
  const [{ cleared, best }] = (await ben.ok("/record")).totals.solo;
  assert.deepEqual([cleared, best], [2, 47]);
});
