import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openEvents } from "@/tests/support/events.ts";
import { eventually } from "@/tests/support/eventually.ts";
import {
  friendGame,
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  water,
} from "@/tests/support/player.ts";
import { remoteTest, startRemoteKv } from "@/tests/support/remote_kv.ts";
import { startServer } from "@/tests/support/server.ts";

remoteTest(
  "two instances play whole games, live, and an idle game reads nothing",
  async () => {
    using remote = startRemoteKv();
    await using one = await startServer(remote.env);
    await using two = await startServer(remote.env);
    using kv = await Deno.openKv(remote.url);

    const solo = [new Player(one.url), new Player(two.url)];
    const hunt = await solo[0].start();
    solo[1].cookie = solo[0].cookie;
    for (const [turn, cell] of (await peek(kv, hunt.id)).entries()) {
      await solo[turn % 2].fire(hunt.id, cell);
    }
    assert.equal((await solo[1].ok("/record")).totals.solo[0].best, 17);
    // The hunt is judged in the background, and those calls are not the idle game's.
    await eventually(async () =>
      assert.equal((await kv.get(["unjudged", hunt.id])).value, null)
    );

    const { id, first, second, firstSeat } = await friendGame(
      one.url,
      {},
      two.url,
    );
    await using events = await openEvents(second, id);
    await events.next();
    const before = { ...remote.calls };
    await sleep(3000);
    assert.deepEqual(remote.calls, before);
    const misses = await water(kv, id, firstSeat);
    for (const [turn, cell] of (await peek(kv, id, 1 - firstSeat)).entries()) {
      const { status } = await first.fire(id, cell);
      await eventually(
        async () => assert.equal(await events.next(), `ready,${turn + 1},,`),
        3,
      );
      if (status === "playing") await second.fire(id, misses.pop());
    }
    assert.deepEqual((await second.ok("/record")).totals.duels, [{
      opponent: "friend",
      won: 0,
      lost: 1,
    }]);
    assert.equal(one.printed.stderr + two.printed.stderr, "");
  },
);

remoteTest(
  "a commit whose reply is lost counts once, and is a success",
  async () => {
    using remote = startRemoteKv();
    await using server = await startServer(remote.env);
    using kv = await Deno.openKv(remote.url);
    const player = new Player(server.url);
    const losing = async (path, fields) => {
      remote.repliesToLose = 1;
      const answer = await player.json(path, fields);
      assert.equal(remote.repliesToLose, 0);
      return { ...answer.body, code: answer.status };
    };
    const { id, code } = await losing("/games", { opponent: "easy" });
    assert.equal(code, 201);
    await plant(kv, id, KNOWN_FLEET, 0);
    const turned = await losing(`/games/${id}/fleet`, {
      action: "rotate",
      ship: "destroyer",
    });
    assert.deepEqual(turned.ownFleet[4].cells, ["D9", "D10"]);
    await player.ready(id);
    assert.equal((await losing(`/games/${id}`, { target: "A1" })).guesses, 1);
    assert.equal((await losing(`/games/${id}/resign`, {})).code, 200);
    const { games, totals } = await player.ok("/record");
    assert.deepEqual([games.length, totals.played], [1, 1]);
  },
);

remoteTest(
  "an outage is a 503 that spares the store, and everything recovers",
  async () => {
    using remote = startRemoteKv();
    await using server = await startServer(remote.env);
    const { id, first, second } = await friendGame(server.url);
    await using events = await openEvents(second, id);
    await events.next();
    const shot = { target: "A1", key: "once" };

    remote.repliesToLose = Infinity;
    const { status, body } = await first.json(`/games/${id}`, shot);
    assert.equal(status, 503);
    assert.match(body.error.message, /may have been saved/);
    remote.isDown = true;
    const reads = remote.calls.snapshot_read;
    const refusals = await Promise.all(
      Array.from({ length: 50 }, () => first.refusal("/healthz")),
    );
    assert.deepEqual(new Set(refusals), new Set(["503 store_unavailable"]));
    assert.ok(
      remote.calls.snapshot_read - reads < 20,
      "most never reach the store",
    );

    Object.assign(remote, { isDown: false, repliesToLose: 0 });
    await eventually(() => first.ok("/healthz"));
    assert.equal((await first.ok(`/games/${id}`, shot)).guesses, 1);
    await eventually(
      async () => assert.equal(await events.next(), "ready,1,,"),
      3,
    );
    const lines = server.printed.stderr.trim().split("\n");
    assert.deepEqual(lines.map((line) => JSON.parse(line).where), ["store"]);
  },
);
