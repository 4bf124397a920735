import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startApp, useApp } from "@/tests/support/app.ts";
import { openEvents } from "@/tests/support/events.ts";
import {
  friendGame,
  peek,
  Player,
  statusIn,
  water,
} from "@/tests/support/player.ts";

const site = useApp();
const said = async (player, id) =>
  statusIn((await player.send(`/games/${id}`)).text);

Deno.test("opening an invitation takes no seat; of two who race, one gets it", async () => {
  await using other = await startApp({ BATTLESHIP_DB: site.server.db });
  const host = new Player(site.url);
  const { id, invite } = await host.start({ opponent: "friend" });
  const preview = await new Player(site.url).send(invite);
  assert.match(preview.text, /og:title" content="You are invited/);
  assert.ok(!preview.text.includes(id));
  assert.equal(await host.refusal(invite, {}), "409 own_invitation");
  assert.equal(
    await new Player(site.url).refusal(
      invite,
      await new Player(site.url).formOn(invite),
    ),
    "409 cookie_needed",
  );
  assert.equal((await host.ok(`/games/${id}`)).invite, invite);

  const rivals = [new Player(site.url), new Player(other.url)];
  const answers = await Promise.all(rivals.map((it) => it.json(invite, {})));
  assert.deepEqual(
    answers.map(({ body }) => body.error?.code ?? body.status).sort(),
    ["placing", "seat_taken"],
  );
  assert.equal((await host.ok(`/games/${id}`)).invite, undefined);
  const guest = rivals[answers.findIndex(({ status }) => status === 200)];
  assert.equal((await guest.ok(invite, {})).id, id);
  assert.equal((await guest.ok("/games")).games[0].id, id);
});

Deno.test("a cancelled invitation is dead, and counts as no game", async () => {
  const host = new Player(site.url);
  const { id, invite } = await host.start({ opponent: "friend" });
  await host.ok(`/games/${id}/resign`, {});
  assert.equal(await new Player(site.url).refusal(invite, {}), "404 not_found");
  assert.equal((await host.ok("/record")).totals.played, 0);
});

Deno.test("a shot out of turn and a hint are 409s", async () => {
  const { id, first, second } = await friendGame(site.url);
  assert.equal(
    await second.refusal(`/games/${id}`, { target: "A1" }),
    "409 not_your_turn",
  );
  assert.equal(await first.refusal(`/games/${id}/hint`, {}), "409 no_hints");
  assert.equal((await first.fire(id, "A1")).yourTurn, false);
  assert.match(
    (await second.send(`/games/${id}`)).text,
    /<title>(They missed|Your \w+ is hit!) · Your turn.*Captain [^<]* at A1/,
  );
});

Deno.test("events cross processes, and a stream that was cut misses nothing", async () => {
  await using other = await startApp({ BATTLESHIP_DB: site.server.db });
  const [host, guest] = [new Player(site.url), new Player(other.url)];
  const { id, invite, youStart } = await host.start({ opponent: "friend" });
  await host.ready(id);
  {
    await using events = await openEvents(host, id);
    assert.equal(await events.next(), "free,0,,");
    await guest.ok(invite, {});
    assert.equal(await events.next(), "placing,0,,");
    await guest.ready(id);
    assert.equal(await events.next(), "ready,0,,");
  }
  if (youStart) await host.fire(id, "A1");
  await guest.fire(id, "A1");
  await using events = await openEvents(host, id);
  assert.equal(await events.next(), "ready,1,,");
  await guest.ok(`/games/${id}/resign`, {});
  assert.equal(await events.next(), "ready,1,opponent,");
  await guest.ok(`/games/${id}/rematch`, {});
  assert.equal(await events.next(), "ready,1,opponent,asked");

  await using cut = await openEvents(guest, id);
  await cut.next();
  await other.halt();
  assert.equal(await cut.next(), undefined);
});

Deno.test("a visitor's streams are bounded, and closed ones are freed", async () => {
  const { id, host } = await friendGame(site.url);
  const streams = [];
  for (let count = 0; count < 8; count++) {
    streams.push(await openEvents(host, id));
  }
  assert.equal(await host.refusal(`/games/${id}/events`), "503 busy");
  await Promise.all(streams.map((it) => it[Symbol.asyncDispose]()));
  // The server learns of a closed connection a moment later.
  let status;
  for (let attempt = 0; attempt < 50 && status !== 200; attempt++) {
    await sleep(100);
    await using again = await openEvents(host, id);
    status = again.status;
  }
  assert.equal(status, 200);
});

Deno.test("automatic refresh is the player's choice, and stops on their turn", async () => {
  const { id, first } = await friendGame(site.url);
  const path = `/games/${id}?refresh=on`;
  const refreshAt = async (path) =>
    (await first.send(path)).headers.get("refresh");
  assert.equal(await refreshAt(path), null);
  assert.equal(
    (await first.send(path, { target: "A1" })).headers.get("location"),
    path,
  );
  assert.equal(await refreshAt(path), `5; url=${path}`);
  assert.equal(await refreshAt(`/games/${id}`), null);
});

const ENDINGS = {
  async sinking({ id, first, second, firstSeat }) {
    const misses = await water(site.kv, id, firstSeat);
    for (const target of await peek(site.kv, id, 1 - firstSeat)) {
      const { status } = await first.fire(id, target);
      if (status === "playing") await second.fire(id, misses.pop());
    }
  },
  resignation: ({ id, second }) => second.ok(`/games/${id}/resign`, {}),
};

for (const [ending, finish] of Object.entries(ENDINGS)) {
  Deno.test(`after a ${ending} both see the fleets, a review and a rematch`, async () => {
    const game = await friendGame(site.url);
    const { id, first, second } = game;
    await finish(game);
    const [won, lost] = [
      await first.ok(`/games/${id}/review`),
      await second.ok(`/games/${id}/review`),
    ];
    assert.deepEqual([won.status, lost.status], ["won", "lost"]);
    assert.deepEqual([won.fleet, won.ownFleet], [lost.ownFleet, lost.fleet]);
    assert.equal(lost.review.shots.length, lost.guesses);

    await second.ok(`/games/${id}/rematch`, {});
    assert.match(await said(first, id), /Captain .* offers a rematch/);
    const next = await first.ok(`/games/${id}/rematch`, {});
    assert.deepEqual([next.status, next.youStart, next.invite], [
      "placing",
      false,
      undefined,
    ]);
    assert.equal((await second.ok(`/games/${id}`)).rematchId, next.id);
    assert.equal((await second.ok(`/games/${next.id}`)).youStart, true);
  });
}

Deno.test("a player who offers a rematch and leaves is reported as gone", async () => {
  const { id, host, guest } = await friendGame(site.url);
  for (const action of ["resign", "rematch", "leave"]) {
    await host.ok(`/games/${id}/${action}`, {});
  }
  assert.match(await said(guest, id), /has left/);
  assert.equal(
    await guest.refusal(`/games/${id}/rematch`, {}),
    "409 no_rematch",
  );
});
