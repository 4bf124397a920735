import assert from "node:assert/strict";
import { startAppAt } from "@/tests/support/app.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { winHunt } from "@/tests/support/hunts.ts";
import { friendGame, linkDevice, Player } from "@/tests/support/player.ts";
import { newSubscription, startPushService } from "@/tests/support/push.ts";

Deno.test("only push services are posted to; a gone one is forgotten, a redirect is not followed, and a hung one holds up nothing", async () => {
  using push = startPushService();
  await using server = await startAppAt(Date.now(), push.env);
  const host = new Player(server.url);
  const { fields } = newSubscription();
  for (
    const bad of [
      { endpoint: "http://fcm.googleapis.com/x" },
      { endpoint: "https://fcm.googleapis.com:8443/x" },
      { endpoint: "https://fcm.googleapis.com.invalid/x" },
      { endpoint: "https://fcm.googleapis.com@push.invalid/x" },
      { endpoint: push.env.PUSH_STAND_IN },
      { p256dh: "A".repeat(87) },
      { auth: "" },
    ]
  ) {
    assert.equal(
      await host.refusal("/notifications", { ...fields, ...bad }),
      "422 invalid_field",
    );
  }

  const subscriptions = ["gone", "moved", "never", "created"].map((it) =>
    newSubscription(it)
  );
  const devices = [];
  for (const { fields } of subscriptions) {
    devices.push(new Player(server.url));
    await devices.at(-1).ok("/notifications", fields);
    await linkDevice(host, devices.at(-1));
  }
  const beJoined = async (counts) => {
    await new Player(server.url).ok(
      (await host.start({ opponent: "friend" })).invite,
      {},
    );
    await eventually(() =>
      assert.deepEqual(
        subscriptions.map((it) => it.notifications.length),
        counts,
      )
    );
  };
  await beJoined([1, 1, 1, 1]);
  await eventually(async () =>
    assert.equal((await host.ok("/record/download")).notifications.length, 3)
  );
  const { device } = (await devices[1].ok("/devices")).devices.find((it) =>
    it.current
  );
  await host.ok("/devices/sign-out", { device });
  await beJoined([1, 1, 2, 2]);
  assert.equal(push.strays, 0);
});

Deno.test("accepting an invitation or a rematch tells whoever asked; removing a friend tells nobody", async () => {
  using push = startPushService();
  await using server = await startAppAt(Date.now(), push.env);
  const { id, host, guest } = await friendGame(server.url);
  await guest.ok("/record/name", { name: "Ben" });
  await host.ok(`/games/${id}/resign`, {});
  const { fields, notifications } = newSubscription();
  await host.ok("/notifications", fields);
  const invitation = {
    opponent: "friend",
    friend: (await host.ok("/friends")).friends[0].id,
  };

  for (const it of [host, guest]) await it.ok(`/games/${id}/rematch`, {});
  await eventually(() => assert.equal(notifications.length, 1));
  const next = await host.start(invitation);
  await guest.ready(next.id);
  await host.start(invitation);
  await guest.ok(
    `/friends/${(await guest.ok("/friends")).friends[0].id}/remove`,
    {},
  );
  // Stopping waits for the notices that are under way.
  await server.halt();
  assert.deepEqual(
    notifications.map(({ title, tag }) => [title, tag]),
    [id, next.id].map((it) => ["Ben has accepted your game", it]),
  );
});

Deno.test("Chromium's other push service is allowed, and a call to a quick game is urgent", async () => {
  using push = startPushService();
  await using server = await startAppAt(Date.now(), push.env);
  const host = new Player(server.url);
  const { fields, notifications } = newSubscription();
  await host.ok("/notifications", {
    ...fields,
    endpoint: fields.endpoint.replace("fcm.googleapis.com", "jmt17.google.com"),
  });
  for (const [at, clock] of [30, 86_400].entries()) {
    await new Player(server.url).ok(
      (await host.start({ opponent: "friend", clock })).invite,
      {},
    );
    await eventually(() => assert.equal(notifications.length, at + 1));
  }
  assert.deepEqual(notifications.map(({ urgency }) => urgency), [
    "high",
    "normal",
  ]);
});

Deno.test("somebody who has only followed a day's link cannot notify its sender until they have played", async () => {
  using push = startPushService();
  await using server = await startAppAt(Date.now(), push.env);
  using kv = await Deno.openKv(server.db);
  const [sender, stranger, rival] = [1, 2, 3].map(() => new Player(server.url));
  await winHunt(kv, sender, await sender.ok("/daily", {}), 10);
  const { link } = await sender.ok("/today");
  for (const it of [stranger, rival]) await it.ok(link, {});
  const invite = async (player) =>
    player.start({
      opponent: "friend",
      friend: (await player.ok("/friends")).friends[0].id,
    });
  const played = await invite(rival);
  await sender.ready(played.id);
  await sender.ok(`/games/${played.id}/resign`, {});
  const { fields, notifications } = newSubscription();
  await sender.ok("/notifications", fields);
  await invite(stranger);
  const { id } = await invite(rival);
  // Stopping waits for the notices that are under way.
  await server.halt();
  assert.deepEqual(notifications.map(({ tag }) => tag), [id]);
});
