import assert from "node:assert/strict";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { friendGame, peek, Player } from "@/tests/support/player.ts";

const site = useApp();

Deno.test("whoever looks next settles a clock, once, and a late shot is refused", async () => {
  const start = Date.now();
  await using server = await startAppAt(start);
  await using other = await startAppAt(start, { BATTLESHIP_DB: server.db });
  const { id, first, second } = await friendGame(
    server.url,
    { clock: 30 },
    other.url,
  );
  for (const it of [first, second]) await it.fire(id, "A2");
  for (const it of [server, other]) it.setClock(start + 60_000);
  const path = `/games/${id}`;
  assert.equal(await first.refusal(path, { target: "A1" }), "409 game_over");
  const views = await Promise.all(
    [first, second, first, second].map((it) => it.ok(path)),
  );
  assert.deepEqual(views.slice(0, 2).map((it) => [it.status, it.timedOut]), [[
    "lost",
    "you",
  ], ["won", "opponent"]]);
  assert.deepEqual((await second.ok("/record")).totals.duels, [{
    opponent: "friend",
    won: 1,
    lost: 0,
  }]);
  for (const clock of [9, 604_801, "1.5"]) {
    assert.equal(await first.refusal("/games", { clock }), "422 invalid_field");
  }

  await first.ok(`${path}/rematch`, {});
  const next = await second.ok(`${path}/rematch`, {});
  assert.deepEqual([next.series, next.clock], [[1, 0], 30]);
});

Deno.test("a clock runs out in a hunt and against the computer too", async () => {
  const start = Date.now();
  await using server = await startAppAt(start);
  const player = new Player(server.url);
  const hunt = await player.start({ clock: 30, target: "A1" });
  const duel = await player.start({ clock: 30, opponent: "easy" });
  await player.ready(duel.id);
  server.setClock(start + 120_000);
  for (const { id } of [hunt, duel]) {
    assert.equal(
      await player.refusal(`/games/${id}`, { target: "B2" }),
      "409 game_over",
    );
  }
});

/**
 * Fresh gives islands their props inside a script, where only its end tag is
 * markup.
 */
const markupOf = (html) => html.replace(/<script[^]*?<\/script>/g, "");

Deno.test("a chosen name is text, reaches a game in play, and has a limit", async () => {
  const { id, host, guest } = await friendGame(site.url);
  await host.ok("/record/name", { name: "  <i>\u202eAnn\n" });
  assert.equal((await guest.ok(`/games/${id}`)).opponentName, "<i>Ann");
  const { invite } = await host.start({ opponent: "friend" });
  for (const path of [`/games/${id}`, "/record", invite]) {
    const { text } = await guest.send(path);
    assert.ok(
      text.includes("&lt;i") && !markupOf(text).includes("<i>Ann"),
      path,
    );
  }
  for (const player of [host, guest]) {
    await player.ok("/record/name", { name: "</script><i>Ann" });
  }
  for (const player of [host, guest]) {
    assert.ok(
      !markupOf((await player.send(`/games/${id}`)).text).includes("<i>Ann"),
    );
  }
  await host.ok("/record/name", { name: "🇫🇷".repeat(20) });
  assert.equal(
    await host.refusal("/record/name", { name: "a".repeat(21) }),
    "422 invalid_field",
  );
  await host.ok("/record/name", { name: "" });
  assert.match((await guest.ok(`/games/${id}`)).opponentName, /^Captain/);
});

Deno.test("on one device, no page shows a fleet without its cover lifted, and nothing is counted", async () => {
  const player = new Player(site.url);
  const { id } = await player.start({ opponent: "local" });
  const path = `/games/${id}`;
  const showsFleet = async (query) =>
    /, carrier"/.test((await player.send(path + query)).text);
  const shown = () =>
    Promise.all(["", "?uncovered=0", "?uncovered=1"].map(showsFleet));
  assert.deepEqual(await shown(), [false, true, false]);
  await player.ready(id);
  assert.deepEqual(await shown(), [false, false, true]);
  assert.equal(
    await player.refusal(`${path}/fleet`, { action: "ready", side: 0 }),
    "409 not_your_turn",
  );
  let view = await player.ready(id);
  assert.deepEqual(await shown(), [false, false, false]);
  assert.ok([...view.fleet, ...view.ownFleet].every(({ cells }) => !cells));
  const targets = [await peek(site.kv, id, 1), await peek(site.kv, id, 0)];
  while (view.status === "playing") {
    view = await player.fire(id, targets[view.side].pop());
  }
  assert.equal((await player.ok("/record")).totals.played, 0);
  assert.deepEqual((await player.ok(`${path}/rematch`, {})).series.sort(), [
    0,
    1,
  ]);
  await player.ok("/record/erase", {});
  assert.equal((await site.kv.get(["game", id])).value, null);
});
