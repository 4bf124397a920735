import assert from "node:assert/strict";
import { startApp, useApp } from "@/tests/support/app.ts";
import { friendGame, Player, water } from "@/tests/support/player.ts";

const site = useApp();

Deno.test("every action, sent again with its key, succeeds and changes nothing", async () => {
  await using other = await startApp({ BATTLESHIP_DB: site.server.db });
  const [host, guest] = [new Player(site.url), new Player(site.url)];
  await Promise.all([host.send("/"), guest.send("/")]);
  let keys = 0;
  const repeated = async (player, path, fields = {}) => {
    const keyed = { ...fields, key: `key ${keys++}` };
    const elsewhere = Object.assign(new Player(other.url), {
      cookie: player.cookie,
    });
    const [view, ...same] = await Promise.all(
      [player, player, elsewhere].map((it) => it.ok(path, keyed)),
    );
    assert.deepEqual(same, [view, view], path);
    const stored = await site.kv.get(["game", view.id]);
    assert.deepEqual(await player.ok(path, keyed), view, path);
    assert.deepEqual(await site.kv.get(["game", view.id]), stored, path);
    return view;
  };

  const solo = await repeated(host, "/games", { target: "A1" });
  await repeated(host, `/games/${solo.id}/hint`);
  await repeated(host, "/daily", { target: "A1" });
  const { id, invite, youStart } = await repeated(host, "/games", {
    opponent: "friend",
  });
  await repeated(guest, invite);
  await repeated(host, `/games/${id}/fleet`, { action: "shuffle" });
  for (const it of [host, guest]) {
    await repeated(it, `/games/${id}/fleet`, { action: "ready" });
  }
  await repeated(youStart ? host : guest, `/games/${id}`, { target: "E5" });
  await repeated(guest, `/games/${id}/resign`);
  await repeated(guest, `/games/${id}/leave`);
  await repeated(guest, `/games/${id}/rematch`);
  assert.notEqual((await repeated(host, `/games/${id}/rematch`)).id, id);
  const { games, totals } = await host.ok("/record");
  assert.deepEqual([games.length, totals.played], [4, 1]);
});

Deno.test("a key is remembered for the whole game, and is one player's own", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url);
  const targets = [
    await water(site.kv, id, 1 - firstSeat),
    await water(site.kv, id, firstSeat),
  ];
  const path = `/games/${id}`;
  for (let turn = 0; turn < 80; turn++) {
    await first.ok(path, { target: targets[0][turn], key: turn });
    await second.ok(path, { target: targets[1][turn], key: turn });
  }
  const view = await first.ok(path, { target: targets[0][80], key: 0 });
  assert.deepEqual([view.guesses, view.incoming.length], [80, 80]);
  assert.equal(
    await first.refusal(path, { target: targets[0][0] }),
    "409 already_fired",
  );
  assert.equal(
    await first.refusal(path, { target: "A1", key: "k".repeat(65) }),
    "422 invalid_field",
  );
});

Deno.test("a page's one key tells its buttons apart", async () => {
  const player = new Player(site.url);
  const fields = await player.formOn("/");
  for (const target of ["A1", "A1", "B2"]) {
    await player.send("/games", { ...fields, target });
  }
  const { games } = await player.ok("/games");
  assert.deepEqual(games.map(({ view }) => view.guesses), [2]);
});

Deno.test("what another process has written is never answered from memory", async () => {
  await using other = await startApp({ BATTLESHIP_DB: site.server.db });
  const player = new Player(site.url);
  await player.ok("/daily", { target: "A1" });
  const elsewhere = Object.assign(new Player(other.url), {
    cookie: player.cookie,
  });
  await elsewhere.ok("/daily", { target: "A2" });
  assert.equal((await player.ok("/daily", {})).guesses, 2);
});
