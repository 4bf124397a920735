// What reaches a player who is on another page, or comes back to one.

import assert from "node:assert/strict";
import { DAY } from "@/server/days.ts";
import {
  browserTest,
  fire,
  follow,
  gameId,
  knownGame,
  newGame,
  press,
  seat,
  setHidden,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import {
  clearGame,
  friendGame,
  Player,
  storedText,
} from "@/tests/support/player.ts";
import { newSubscription } from "@/tests/support/push.ts";
import { startServerAt, useServer } from "@/tests/support/server.ts";

const site = useServer();

browserTest(
  "a guest whose host is away is called, with a countdown, on any page",
  async (open) => {
    const host = new Player(site.url);
    const { id, invite, youStart } = await host.start({
      opponent: "friend",
      clock: 30,
    });
    const page = await open();
    await visit(page, site.url + invite);
    await follow(page, "Join the game");
    await press(page, "Ready");
    await statusSays(page, "ready");
    await visit(page, `${site.url}/puzzles`);
    await page.getByText("We'll call you").waitFor();
    await host.ready(id);
    if (youStart) await host.fire(id, "A1");
    await page.locator("#place-kept [role=timer]", { hasText: "0:2" })
      .waitFor();
    const first = await page.textContent("#place-kept [role=timer]");
    await page.locator("#place-kept [role=timer]", { hasNotText: first })
      .waitFor();
    await follow(page, "Go to the game", "link");
    assert.equal(gameId(page), id);
  },
);

browserTest(
  "Anyone meets whoever waits, whatever was played last",
  async (open) => {
    const page = await open();
    await newGame(page, site.url, { opponent: "easy", turns: "streak" });
    const { id } = await new Player(site.url).start({ opponent: "anyone" });
    await page.goto(`${site.url}/games`);
    await follow(page, /^Anyone/);
    assert.equal(gameId(page), id);
  },
);

browserTest(
  "a first page is of the player's own day, and a page left open catches up",
  async (open) => {
    // It is 19:00 on the 1st in Los Angeles.
    const evening = Date.parse("2027-06-02T02:00Z");
    await using server = await startServerAt(evening - DAY);
    using kv = await Deno.openKv(server.db);
    const player = new Player(server.url);
    player.otherCookies = "battleship-zone=America/Los_Angeles";
    await clearGame(kv, player, (await player.ok("/daily", {})).id);
    server.setClock(evening);
    const page = await open({ timezoneId: "America/Los_Angeles" });
    const [name, value] = player.cookie.split("=");
    await page.context().addCookies([{ name, value, url: server.url }]);
    await page.goto(`${server.url}/record`);
    await page.locator("dl div", { hasText: /streak\s*1$/ }).waitFor();

    const newcomer = await open({ timezoneId: "America/Los_Angeles" });
    await newcomer.goto(`${server.url}/puzzles/today`);
    await newcomer.waitForURL(/set=2027-06-01/);

    const { id, invite } = await player.start({ opponent: "friend" });
    await visit(page, server.url);
    await setHidden(page, true);
    await new Player(server.url).ok(invite, {});
    await setHidden(page, false);
    await page.locator(`#waiting-games [href$="${id}"]`).waitFor();

    await visit(page, `${server.url}/daily`);
    await statusSays(page, "1 Jun");
    await setHidden(page, true);
    server.setClock(evening + DAY);
    await setHidden(page, false);
    await statusSays(page, "2 Jun");
  },
);

browserTest(
  "a room that is open in two windows makes no stream of requests",
  async (open) => {
    const page = await open();
    await visit(page, `${site.url}/games`);
    const { room } = await (await page.request.post(`${site.url}/rooms`, {
      headers: { accept: "application/json" },
    })).json();
    const streams = [];
    page.context().on(
      "request",
      (it) => it.url().includes("/events") && streams.push(it.url()),
    );
    const second = await page.context().newPage();
    for (const it of [page, second]) {
      await it.goto(site.url + room);
    }
    await new Player(site.url).ok(room, { name: "Ann" });
    for (const it of [page, second]) await it.getByText("Ann").waitFor();
    assert.deepEqual(streams, [0, 1].map(() => `${site.url}${room}/events`));
  },
);

browserTest("erasing leaves no shot in the browser", async (open) => {
  const page = await knownGame(site, await open());
  await fire(page, "A1");
  await page.waitForFunction(() => "battleship-fingerprints" in localStorage);
  await page.goto(`${site.url}/record/erase`);
  await follow(page, "Yes, erase everything");
  await page.waitForFunction(() =>
    Object.keys(localStorage).join() === "battleship-owner"
  );
});

browserTest(
  "a replaced subscription is renewed, and an opened game's notification is closed",
  async (open) => {
    const { id, first } = await friendGame(site.url, { clock: 86_400 });
    await first.ok("/notifications", newSubscription().fields);
    const { endpoint, ...keys } = newSubscription().fields;
    const page = await open({ serviceWorkers: "allow" });
    await page.addInitScript(({ subscription, path }) => {
      Object.defineProperty(Notification, "permission", { value: "granted" });
      Notification.requestPermission = () => Promise.resolve("granted");
      PushManager.prototype.getSubscription = () => Promise.resolve(null);
      PushManager.prototype.subscribe = () =>
        Promise.resolve({ toJSON: () => subscription });
      globalThis.closedFor = [];
      ServiceWorkerRegistration.prototype.getNotifications = () =>
        Promise.resolve(
          [path, "/games/other"].map((data) => ({
            data,
            close: () => globalThis.closedFor.push(data),
          })),
        );
    }, { subscription: { endpoint, keys }, path: `/games/${id}` });
    await seat(site, page, first, id);
    await eventually(async () =>
      assert.ok((await storedText(site.kv)).includes(endpoint))
    );
    await page.reload();
    await page.waitForFunction(() => globalThis.closedFor.length > 0);
    assert.deepEqual([...new Set(await page.evaluate("closedFor"))], [
      `/games/${id}`,
    ]);
  },
);
