// Nobody is locked out, and erased means erased.

import assert from "node:assert/strict";
import { startApp, startAppAt, useApp } from "@/tests/support/app.ts";
import { eventually } from "@/tests/support/eventually.ts";
import {
  friendGame,
  linkDevice,
  Player,
  storedText,
} from "@/tests/support/player.ts";
import { newSubscription, startPushService } from "@/tests/support/push.ts";
import { runScript } from "@/tests/support/server.ts";

const site = useApp();
const newPlayer = () => new Player(site.url);

async function deviceCounts(...players) {
  const lists = await Promise.all(players.map((it) => it.ok("/devices")));
  return lists.map(({ devices }) => devices.length);
}

async function newFriends(url = site.url) {
  const { id, host, guest } = await friendGame(url);
  await host.ok(`/games/${id}/resign`, {});
  const idOf = async (player) => (await player.ok("/friends")).friends[0].id;
  return {
    id,
    host,
    guest,
    guestId: await idOf(host),
    hostId: await idOf(guest),
  };
}

for (const crossesLink of [false, true]) {
  Deno.test(`a recovery code crossed with ${crossesLink ? "a link" : "another"} makes one player with two devices`, async () => {
    for (let round = 0; round < 5; round++) {
      const [ann, ben] = [newPlayer(), newPlayer()];
      for (const it of [ann, ben]) await it.start();
      const code = await ann.ok("/recovery", {});
      const other = await ben.ok(crossesLink ? "/devices" : "/recovery", {});
      await Promise.all([
        ben.ok("/recover", code),
        ann.json(other.link ?? "/recover", other),
      ]);
      assert.deepEqual(await deviceCounts(ann, ben), [2, 2]);
      for (const it of [ann, ben]) {
        assert.equal((await it.ok("/games")).games.length, 2);
      }
    }
  });
}

for (const areSwapped of [false, true]) {
  Deno.test(`a store in which two players merge into each other recovers, sessions ${areSwapped ? "swapped" : "together"}`, async () => {
    await using app = await startApp();
    using kv = await Deno.openKv(app.db);
    const [ann, ben] = [new Player(app.url), new Player(app.url)];
    for (const it of [ann, ben]) await it.start();
    const device = { label: "", added: 1 };
    for (const [it, other] of [[ann, ben], [ben, ann]]) {
      const player = areSwapped ? other.id : ann.id;
      await kv.set(["visitor", it.id, "merging", other.id], {});
      await kv.set(["session", it.id], { version: 1, player, device });
      await kv.set(["visitor", player, "devices", it.id], device);
    }
    await app.halt();
    await app.start();
    await deviceCounts(ann, ben);
    await eventually(async () => {
      assert.deepEqual(await deviceCounts(ann, ben), [2, 2]);
      for (const it of [ann, ben]) {
        assert.equal((await it.ok("/games")).games.length, 2);
      }
    });
  });
}

Deno.test("what a linked device does during an erasure goes with its own erasure", async () => {
  const [phone, laptop, teacher] = [newPlayer(), newPlayer(), newPlayer()];
  for (let game = 0; game < 10; game++) await phone.start();
  await linkDevice(phone, laptop);
  const { room } = await teacher.ok("/rooms", {});
  const { invite } = await teacher.start({ opponent: "friend" });
  const [, , , { body: code }] = await Promise.all([
    laptop.ok("/record/erase", {}),
    phone.json(room, { name: "Zebedee" }),
    phone.json(invite, {}),
    phone.json("/recovery", {}),
  ]);
  await phone.ok("/record/erase", {});
  assert.doesNotMatch(await storedText(site.kv), /Zebedee/);
  assert.deepEqual((await teacher.ok("/friends")).friends, []);
  assert.match(await newPlayer().refusal("/recover", code), /^4/);
});

Deno.test("a removed friend reaches you in no way, and a friend's repeats are limited", async () => {
  using push = startPushService();
  await using app = await startAppAt(Date.now(), push.env);
  const { id, host, guest, guestId, hostId } = await newFriends(app.url);
  const { fields, notifications } = newSubscription();
  await host.ok("/notifications", fields);
  const banner = async () =>
    (await host.send("/")).text.includes("waiting-games");
  for (let round = 0; round < 10; round++) {
    await guest.ok(`/games/${id}/rematch`, {});
    await guest.ok(`/games/${id}/rematch`, { withdraw: "yes" });
    const invitation = await guest.start({
      opponent: "friend",
      friend: hostId,
    });
    await guest.ok(`/games/${invitation.id}/resign`, {});
  }
  assert.equal(await banner(), false);
  await guest.ok(`/games/${id}/rematch`, {});
  assert.equal(await banner(), true);
  await host.ok(`/friends/${guestId}/remove`, {});
  // Becoming another player does not help.
  const laptop = new Player(app.url);
  for (let game = 0; game < 15; game++) await laptop.start();
  await linkDevice(laptop, guest);
  assert.equal(
    await guest.refusal(`/games/${id}/rematch`, {}),
    "409 no_rematch",
  );
  assert.equal(await banner(), false);
  await app.halt();
  assert.equal(notifications.length, 3);
});

Deno.test("removing a friend cancels every invitation, however many games came after it", async () => {
  const { host, guest, guestId } = await newFriends();
  const invitations = [];
  while (invitations.length < 3) {
    invitations.push(await host.start({ opponent: "friend", friend: guestId }));
  }
  for (let game = 0; game < 12; game++) {
    await guest.ok((await host.start({ opponent: "friend" })).invite, {});
  }
  assert.equal(
    await host.refusal("/games", { opponent: "friend", friend: guestId }),
    "409 too_many_games",
  );
  await host.ok(`/friends/${guestId}/remove`, {});
  for (const { id } of invitations) {
    assert.equal((await guest.ok(`/games/${id}`)).status, "cancelled");
  }
});

Deno.test("a room that was taken down stays down when its request is repeated", async () => {
  const host = newPlayer();
  await host.send("/");
  const { room } = await host.ok("/rooms", { key: "once" });
  const { code } = await runScript(["scripts/remove.ts", room, "--yes"], {
    env: { BATTLESHIP_DB: site.server.db },
  });
  assert.equal(code, 0);
  assert.equal(await host.refusal("/rooms", { key: "once" }), "404 not_found");
  assert.equal(await host.refusal(room), "404 not_found");
});

Deno.test("wrong codes shut no author out, and right recovery codes do not count", async () => {
  await using app = await startApp({ BATTLESHIP_RATE_LIMIT: "600" });
  const [teacher, pupil] = [new Player(app.url), new Player(app.url)];
  const draft = await teacher.start({ opponent: "challengers" });
  const { challenge } = await teacher.ok(`/games/${draft.id}/challenge`, {});
  for (let tries = 0; tries < 200; tries++) await pupil.json("/c/BBBBBB");
  assert.equal(await pupil.refusal("/c/BBBBBB"), "429 rate_limited");
  await teacher.ok(challenge);
  for (let child = 0; child < 21; child++) {
    await new Player(app.url).ok(
      "/recover",
      await new Player(app.url).ok("/recovery", {}),
    );
  }
  const wrong = { code: "B".repeat(20) };
  for (let tries = 0; tries < 20; tries++) {
    assert.equal(await pupil.refusal("/recover", wrong), "404 not_found");
  }
  assert.equal(await pupil.refusal("/recover", wrong), "429 rate_limited");
  await pupil.ok("/recover", await teacher.ok("/recovery", {}));
});
