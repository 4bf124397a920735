import assert from "node:assert/strict";
import { startAppAt } from "@/tests/support/app.ts";
import {
  clearGame,
  friendGame,
  Player,
  statusIn,
} from "@/tests/support/player.ts";

async function joined(url, clock = 30) {
  const [host, guest] = [new Player(url), new Player(url)];
  const { id, invite } = await host.start({ opponent: "friend", clock });
  return {
    host,
    guest,
    id,
    path: `/games/${id}`,
    view: await guest.ok(invite, {}),
  };
}

Deno.test("a quick clock starts when both have been there, in a first game and in a rematch", async () => {
  let now = Date.now();
  await using server = await startAppAt(now, {}, true);
  const { host, guest, id, path, view } = await joined(server.url);
  assert.equal(view.deadline, undefined);
  server.setClock(now += 600_000);
  await guest.ready(id);
  await host.send(path, undefined, { "battleship-update": "hidden" });
  assert.equal((await guest.ok(path)).deadline, undefined);
  assert.equal(Date.parse((await host.ok(path)).deadline), now + 60_000);

  await host.ready(id);
  await host.ok(`${path}/resign`, {});
  await host.ok(`${path}/rematch`, {});
  const next = await guest.ok(`${path}/rematch`, {});
  assert.equal(
    (await host.send(path)).headers.get("location"),
    `/games/${next.id}`,
  );
  server.setClock(now += 600_000);
  assert.equal(
    Date.parse((await host.ok(`/games/${next.id}`)).deadline),
    now + 60_000,
  );
  assert.ok(
    (await joined(server.url, 86_400)).view.deadline,
    "a slow clock waits for nobody",
  );
});

Deno.test("a quick turn that ran out while no server ran begins again, once", async () => {
  let now = Date.now();
  await using server = await startAppAt(now, {}, true);
  const quick = await friendGame(server.url, { clock: 30 });
  const slow = await friendGame(server.url, { clock: 3600 });
  for (const expected of ["playing", "cancelled"]) {
    await server.halt();
    server.setClock(now += 7_200_000);
    await server.start();
    // The other side's look does not use up the second chance.
    await quick.second.ok(`/games/${quick.id}`);
    server.setClock(now += 40_000);
    assert.equal((await quick.first.ok(`/games/${quick.id}`)).status, expected);
  }
  assert.equal((await slow.first.ok(`/games/${slow.id}`)).timedOut, "you");
});

Deno.test("on one device each has a minute to place, and the ending says whose ran out", async () => {
  let now = Date.now();
  await using server = await startAppAt(now, {}, true);
  const player = new Player(server.url);
  const { id } = await player.start({ opponent: "local", clock: 30 });
  server.setClock(now += 45_000);
  assert.equal(Date.parse((await player.ready(id)).deadline), now + 60_000);
  server.setClock(now += 61_000);
  assert.match(
    statusIn((await player.send(`/games/${id}`)).text),
    /Player 2 ran out of time to place/,
  );
});

Deno.test("a daily's first shot after midnight lands on the board that was shown", async () => {
  await using server = await startAppAt("2027-01-01T23:58Z");
  using kv = await Deno.openKv(server.db);
  const player = new Player(server.url);
  const { commitment } = await player.ok("/daily");
  const [, action] = (await player.send("/daily")).text.match(
    /id="fire" action="([^"]+)"/,
  );
  server.setClock("2027-01-02T00:01Z");
  const view = await player.ok(action, {});
  assert.deepEqual([view.daily, view.commitment], ["2027-01-01", commitment]);
  await clearGame(kv, player, view.id, 9);
  assert.equal((await player.ok("/record")).totals.streak, 1);
  assert.equal(
    (await new Player(server.url).ok(action, {})).daily,
    "2027-01-02",
  );
});
