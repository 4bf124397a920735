import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  follow,
  gameId,
  newGame,
  setHidden,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { Player, water } from "@/tests/support/player.ts";
import { newSubscription, startPushService } from "@/tests/support/push.ts";
import { answerOnPage } from "@/tests/support/puzzles.ts";
import { startServer, startServerAt } from "@/tests/support/server.ts";

const DAY = 86_400_000;

/**
 * Chromium would subscribe with its real push service, so the page is given the
 * stand-in's subscription.
 */
async function turnNotificationsOn(page, { fields: { endpoint, ...keys } }) {
  await page.evaluate((subscription) => {
    Notification.requestPermission = () => Promise.resolve("granted");
    PushManager.prototype.getSubscription = () => Promise.resolve(null);
    PushManager.prototype.subscribe = ({ applicationServerKey }) => {
      globalThis.serverKey = applicationServerKey;
      return Promise.resolve({ toJSON: () => subscription });
    };
  }, { endpoint, keys });
  await page.click("#notification-switch");
  await page.waitForSelector("[data-if=notifications-on]");
  return page.evaluate("serverKey");
}

/** The headless shell always denies notifications. */
function undecidedPermission() {
  Object.defineProperty(Notification, "permission", { value: "default" });
}

browserTest(
  "a slow game on two instances sends one notice for each event, and none to a player who is looking",
  async (open) => {
    using push = startPushService();
    const start = Date.now();
    await using one = await startServerAt(start, push.env);
    await using two = await startServerAt(start, {
      ...push.env,
      BATTLESHIP_DB: one.db,
    });
    using kv = await Deno.openKv(one.db);
    const passTo = (days) =>
      [one, two].forEach((it) => it.setClock(start + days * DAY));
    const [ann, ben] = [newSubscription(), newSubscription()];
    const titles = ({ notifications }) =>
      notifications.map(({ title }) => title);
    const hears = (who, title) =>
      eventually(() => assert.equal(titles(who).at(-1), title));

    const page = await open({ serviceWorkers: "allow" });
    await page.addInitScript(undecidedPermission);
    await newGame(page, one.url, { opponent: "friend", clock: "259200" });
    const id = gameId(page);
    const isLooking = (expected) =>
      eventually(async () =>
        assert.equal(
          !!(await kv.get(["presence", id, 0])).value?.isLooking,
          expected,
        )
      );
    await page.request.post(`${one.url}/record/name`, {
      form: { name: "Ann" },
    });
    const serverKey = await turnNotificationsOn(page, ann);
    const invite = new URL(await page.inputValue("textarea")).pathname;
    await follow(page, "Hide your fleet", "link");
    await page.click("#ready");
    await isLooking(true);
    await setHidden(page, true);
    await isLooking(false);

    const friend = new Player(two.url);
    await friend.send("/notifications", ben.fields, {
      "accept-language": "de",
    });
    await friend.ok(invite, { name: "Ben" });
    await hears(ann, "Ben has joined your game");
    await setHidden(page, false);
    await isLooking(true);
    const targets = await Promise.all(
      [1, 0].map((side) => water(kv, id, side)),
    );
    if ((await friend.ready(id)).yourTurn) {
      await friend.fire(id, targets[1].pop());
    }

    await eventually(async () =>
      assert.ok((await friend.ok(`/games/${id}`)).opponentReady)
    );
    await visit(page, page.url());
    await fire(page, targets[0].pop());
    await hears(ben, "Du bist dran gegen Ann");
    await page.getByRole("button", { name: "Tell them it's their turn" })
      .waitFor();
    await page.goto("about:blank");
    await isLooking(false);

    passTo(1);
    await friend.fire(id, targets[1].pop());
    await hears(ann, "Your turn against Ben");
    // Between 11 and 12 hours are left, however long that shot took.
    passTo(3.52);
    await hears(ann, "Under 12 hours left for your move");
    passTo(4.1);
    await eventually(() =>
      assert.deepEqual([ann, ben].map((it) => it.notifications.length), [4, 2])
    );
    assert.deepEqual([titles(ann).at(-1), titles(ben).at(-1)], [
      "Defeat",
      "Sieg",
    ]);
    await visit(page, two.url);
    await follow(page, /See the result/, "link");
    await follow(page, "You", "link");
    await follow(page, "Play Ben");
    await hears(ben, "Ann fordert dich heraus");
    assert.deepEqual([ann, ben].map((it) => it.notifications.length), [4, 3]);
    for (const { url, tag, topic, signer } of ann.notifications) {
      assert.deepEqual([url, tag, topic, signer], [
        `/games/${id}`,
        id,
        id,
        serverKey,
      ]);
    }
  },
);

browserTest("the service worker shows a delivered message", async (open) => {
  await using server = await startServer();
  const page = await open({ serviceWorkers: "allow" });
  await page.goto(`${server.url}/help`);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [it] }) => it && resolve(it),
    )
  );
  await devtools.send("ServiceWorker.enable");
  const [worker] = await Promise.all([
    page.context().waitForEvent("serviceworker"),
    page.evaluate(() =>
      navigator.serviceWorker.register("/notices.js").then(() =>
        navigator.serviceWorker.ready
      ).then(() => {})
    ),
  ]);
  // The headless shell has nowhere to show one.
  await worker.evaluate(() =>
    void (registration.showNotification = (...shown) =>
      Promise.resolve(globalThis.shown = shown))
  );
  const data = JSON.stringify({
    title: "Your turn",
    body: "Classic vs Ben",
    tag: "1",
    url: "/games/1",
  });
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId: (await registered).registrationId,
    data,
  });
  await eventually(async () => {
    const [title, { body, tag, data }] = await worker.evaluate("shown");
    assert.deepEqual([title, body, tag, data], [
      "Your turn",
      "Classic vs Ben",
      "1",
      "/games/1",
    ]);
  });
});

browserTest(
  "a player recovers on a new browser, without script",
  async (open) => {
    await using server = await startServer();
    const [old, fresh] = [
      await open({ javaScriptEnabled: false }),
      await open({ javaScriptEnabled: false }),
    ];
    await visit(old, `${server.url}/puzzles`);
    await answerOnPage(old);
    const rating = await old.textContent("#tally b");
    await follow(old, "You", "link");
    await follow(old, "Get a recovery code", "link");
    await follow(old, "Make a code");
    await visit(fresh, `${server.url}/record`);
    await follow(fresh, "Played here before?", "link");
    await fresh.fill(
      "[name=code]",
      (await old.textContent("#code")).toLowerCase(),
    );
    await follow(fresh, "Recover");
    assert.match(await fresh.textContent("#rating"), new RegExp(rating));
  },
);

browserTest(
  "a lone visitor plays on and is called when somebody comes, but not met once they have gone",
  async (open) => {
    await using server = await startServer();
    const [page, leaver] = [await open(), await open()];
    const onlooker = new Player(server.url);
    const othersWait = (isSo) =>
      eventually(
        async () =>
          assert.equal(/1 waiting/.test((await onlooker.send("/")).text), isSo),
        80,
      );
    const waitElsewhere = async (it, name, role) => {
      await visit(it, server.url + "/games");
      await follow(it, "Anyone");
      await follow(it, name, role);
      await it.waitForResponse(/\/waiting$/);
      await othersWait(true);
    };
    await waitElsewhere(leaver, "Puzzles", "link");
    await leaver.close();
    await othersWait(false);

    await waitElsewhere(page, "Computer", "button");
    await page.setViewportSize({ width: 375, height: 300 });
    await page.evaluate(() => scrollTo(0, 200));
    assert.equal((await page.locator("#place-kept").boundingBox()).y, 0);
    const other = page.url();
    const { id } = await new Player(server.url).start({ opponent: "anyone" });
    await follow(page, "Go to the game", "link");
    assert.equal(gameId(page), id);
    await visit(page, other);
    // The clock is running, so the call follows the player.
    await page.locator("#place-kept [role=timer]").waitFor();
    assert.ok(await page.isEnabled("#ready"));
  },
);
