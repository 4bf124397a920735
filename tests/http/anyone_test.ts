import assert from "node:assert/strict";
import { startApp, startAppAt } from "@/tests/support/app.ts";
import { openEvents } from "@/tests/support/events.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { Player } from "@/tests/support/player.ts";
import { remoteTest, startRemoteKv } from "@/tests/support/remote_kv.ts";

const ANYONE = { opponent: "anyone" };

remoteTest(
  "twelve who arrive at once on two instances make six games, pressing twice or not",
  async () => {
    using remote = startRemoteKv();
    await using one = await startApp(remote.env);
    await using two = await startApp(remote.env);
    const players = Array.from(
      { length: 12 },
      (_, index) => new Player([one, two][index % 2].url),
    );
    await Promise.all(players.map((it) => it.send("/")));
    const ids = await Promise.all(players.map(async (player, index) => {
      const elsewhere = Object.assign(new Player([two, one][index % 2].url), {
        cookie: player.cookie,
      });
      const [first, second] = await Promise.all(
        [player, elsewhere].map((it) => it.start(ANYONE)),
      );
      assert.equal(first.id, second.id);
      return first.id;
    }));
    assert.deepEqual(
      [...Map.groupBy(ids, (id) => id).values()].map(({ length }) => length),
      [2, 2, 2, 2, 2, 2],
    );
    const view = await players[0].ok(`/games/${ids[0]}`);
    assert.deepEqual([view.opponent, view.clock, view.invite], [
      "anyone",
      30,
      undefined,
    ]);
  },
);

Deno.test("nobody meets themselves, other terms, or somebody who has gone; one who returns is paired", async () => {
  const start = Date.now();
  await using server = await startAppAt(start, {}, true);
  const [ann, ben, cat, dan] = [1, 2, 3, 4].map(() => new Player(server.url));
  await ann.ok("/record/name", { name: "Secret" });
  const waiting = await ann.start(ANYONE);
  assert.equal((await ann.start(ANYONE)).id, waiting.id);
  assert.doesNotMatch((await ann.send("/")).text, /1 waiting/);
  assert.match((await ben.send("/")).text, /1 waiting/);
  assert.notEqual(
    (await cat.start({ ...ANYONE, rules: "skirmish" })).id,
    waiting.id,
  );
  assert.notEqual(
    (await new Player(server.url).start({ ...ANYONE, clock: 86_400 })).id,
    waiting.id,
  );
  assert.equal((await dan.send(`/games/${waiting.id}`)).status, 404);

  server.setClock(start + 20_000);
  assert.doesNotMatch((await ben.send("/")).text, /1 waiting/);
  const later = await ben.start(ANYONE);
  assert.notEqual(later.id, waiting.id);
  const back = await ann.ok(`/games/${waiting.id}`);
  assert.deepEqual([back.id, back.ownFleet], [later.id, waiting.ownFleet]);
  assert.match(
    (await ben.ok(`/games/${later.id}`)).opponentName,
    /^Captain \w+ \d\d$/,
  );

  const { id } = await dan.start(ANYONE);
  {
    await using events = await openEvents(dan, id);
    await events.next();
  }
  await eventually(
    async () => assert.doesNotMatch((await cat.send("/")).text, /1 waiting/),
    50,
  );
  assert.notEqual((await new Player(server.url).start(ANYONE)).id, id);
});

Deno.test("without script, each page keeps a waiting player's place, and says when somebody has come", async () => {
  const start = Date.now();
  await using server = await startAppAt(start, {}, true);
  const player = new Player(server.url);
  const { id } = await player.start(ANYONE);
  player.otherCookies =
    (await player.send(`/games/${id}`)).headers.getSetCookie().at(-1).split(
      ";",
    )[0];
  for (const seconds of [10, 20]) {
    server.setClock(start + seconds * 1000);
    assert.match(
      (await player.send("/puzzles")).text,
      /Still looking for an opponent…<\/span>/,
    );
  }
  assert.equal((await new Player(server.url).start(ANYONE)).id, id);
  assert.match(
    (await player.send("/puzzles")).text,
    /An opponent is here!<\/span>/,
  );
  assert.equal(
    (await player.send("/waiting", {})).headers.get("location"),
    `/games/${id}`,
  );
});

Deno.test("a wait that has run out blocks nobody, though its stream is still open", async () => {
  const start = Date.now();
  await using server = await startAppAt(start, {}, true);
  const player = new Player(server.url);
  const { id } = await player.start(ANYONE);
  server.setClock(start + 595_000);
  await using events = await openEvents(player, id);
  await events.next();
  server.setClock(start + 605_000);
  assert.notEqual((await new Player(server.url).start(ANYONE)).id, id);
  assert.equal((await player.ok(`/games/${id}`)).status, "cancelled");
});
