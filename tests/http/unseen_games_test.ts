// Nobody loses a game that they never saw.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY } from "@/server/days.ts";
import { startApp, startAppAt } from "@/tests/support/app.ts";
import { friendGame, Player, statusIn } from "@/tests/support/player.ts";

const START = Date.parse("2027-03-10T12:00Z");

Deno.test("a clock that runs out before a player's first shot cancels the game", async () => {
  await using app = await startAppAt(START, {}, true);
  const { id, first, second } = await friendGame(app.url, { clock: 30 });
  await first.fire(id, "A1");
  app.setClock(START + 31_000);
  for (const [it, whoWasLate] of [[first, "opponent"], [second, "you"]]) {
    const { status, timedOut } = await it.ok(`/games/${id}`);
    assert.deepEqual([status, timedOut], ["cancelled", whoWasLate]);
    assert.equal((await it.ok("/record")).totals.played, 0);
  }
  assert.match(
    statusIn((await second.send(`/games/${id}`)).text),
    /before your first shot/,
  );
});

Deno.test("the dial never shows more than is left, and a late shot is told that time ran out", async () => {
  await using app = await startAppAt(START, {}, true);
  const { id, first, second } = await friendGame(app.url, { clock: 30 });
  await first.fire(id, "A1");
  await second.fire(id, "A1");
  for (const spent of [0, 100, 27_100, 27_900, 29_900]) {
    app.setClock(START + spent);
    const [, quarters, shown] = (await first.send(`/games/${id}`)).text.match(
      /data-quarters="(\d)">0:(\d\d)/,
    );
    // The number is shown for that many quarters of a second, and must allow
    // for latency.
    assert.ok(
      +shown === 0 || +shown + quarters / 4 + 0.25 <= 30 - spent / 1000,
    );
  }
  app.setClock(START + 30_001);
  const { body: { error } } = await first.json(`/games/${id}`, {
    target: "A2",
  });
  assert.deepEqual([error.code, error.message.slice(0, 12)], [
    "game_over",
    "Time ran out",
  ]);
});

Deno.test("a game with no clock says to take your time, and offers notifications", async () => {
  await using app = await startAppAt(START, {}, true);
  const { invite } = await new Player(app.url).start({ opponent: "friend" });
  assert.match((await new Player(app.url).send(invite)).text, /Take your time/);
  const { id, first, second } = await friendGame(app.url);
  await first.fire(id, "A1");
  await second.fire(id, "A1");
  assert.match((await second.send(`/games/${id}`)).text, /notification-switch/);
  app.setClock(START + 3 * DAY + 1);
  await second.ok(`/games/${id}/claim`, {});
  assert.match(
    statusIn((await first.send(`/games/${id}`)).text),
    /away for three days/,
  );
});

Deno.test("a round does not end under somebody who is joining, and an ended round's hunts are closed", async () => {
  await using app = await startApp();
  for (let tries = 0; tries < 12; tries++) {
    const [host, ann, ben] = [0, 1, 2].map(() => new Player(app.url));
    const { room } = await host.ok("/rooms", { rules: "little" });
    await ann.ok(room, {});
    await host.ok(`${room}/start`, {});
    const { game } = await ann.ok(room);
    const [joined] = await Promise.all([
      sleep(tries % 4).then(() => ben.ok(room, {})),
      ann.ok(`/games/${game}/resign`, {}).then(() => ann.ok(room)),
    ]);
    if (!joined.game) continue;
    assert.equal((await host.ok(room)).phase, "playing");
    await Promise.all([
      host.ok(`${room}/end`, {}),
      sleep(1).then(() => host.json(`${room}/start`, {})),
    ]);
    assert.deepEqual((await ben.ok("/games")).games, []);
  }
});
