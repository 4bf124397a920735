// What only a browser can show of choices that are kept, and of storage that
// belongs to one player. tests/simulation/page/ covers the shots themselves.

import assert from "node:assert/strict";
import { seededRandom } from "@/engine/random.ts";
import {
  dailyPuzzleId,
  newPuzzleId,
  parseId,
} from "@/features/solitaire/puzzle_id.ts";
import { dailyNumber } from "@/features/today/daily_store.ts";
import {
  animatedTest,
  browserTest,
  cell,
  follow,
  followFromMore,
  newGame,
  press,
  settled,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { Player } from "@/tests/support/player.ts";
import { newSubscription } from "@/tests/support/push.ts";
import { startServerAt, useServer } from "@/tests/support/server.ts";

const site = useServer();

const EASY = newPuzzleId("easy", seededRandom("kept"));

const square = (page, x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
const marked = (page) => page.locator(".piece:not(.blank, .given)").count();

async function openSolitaire(
  page,
  path = `/solitaire/${EASY}`,
  url = site.url,
) {
  await page.goto(url + path);
  await page.waitForSelector(".board[role=grid]");
}

const markOne = (page) => page.locator(".piece.blank").first().click();

async function solveByHints(page) {
  while (await page.isVisible("#hint")) {
    await page.dispatchEvent("#hint", "click");
  }
}

const json = async (page, path, form, url = site.url) =>
  (await page.request.fetch(url + path, {
    method: form ? "POST" : "GET",
    form,
    headers: { accept: "application/json" },
  })).json();

animatedTest("Ready works at once after Back", async (open) => {
  const page = await open();
  await newGame(page, site.url, { opponent: "local" });
  await follow(page, /Player 1/, "link");
  await page.goto(`${site.url}/about`);
  await page.goBack();
  await settled(page);
  assert.equal(
    await page.$eval("#ready", (it) => getComputedStyle(it).pointerEvents),
    "auto",
  );
});

browserTest(
  "marks that are made at the odds while offline are kept, each in its turn",
  async (open) => {
    const page = await open();
    await visit(page, `${site.url}/odds`);
    await page.context().setOffline(true);
    for (
      const [tool, name] of [
        ["miss", "B2"],
        ["clear", "B2"],
        ["miss", "B2"],
        ["hit", "F6"],
        ["hit", "F7"],
        ["sunk", "F5"],
      ]
    ) {
      await page.check(`[name=tool][value=${tool}]`);
      await cell(page, name).click();
    }
    await page.context().setOffline(false);
    await statusSays(page, "Which ship sank?");
    await page.getByRole("link", { name: /F5 to F6/ }).click();
    await page.waitForURL(/miss=B2&hit=F7&sunk=F5-F6$/);
  },
);

browserTest(
  "a drag marks only the run that ends under the finger",
  async (open) => {
    const page = await open();
    await openSolitaire(page);
    const { given } = parseId(EASY);
    const y = [..."ABCDEF"].findIndex((row) =>
      !Object.keys(given).some((it) => it[0] === row)
    );
    await square(page, 0, y).hover();
    await page.mouse.down();
    for (
      const at of [[0, y ? y - 1 : 1], [2, y], [4, y], [2, y]]
    ) await square(page, ...at).hover();
    await page.mouse.up();
    assert.equal(await marked(page), 3);
    await press(page, "Undo");
    assert.equal(await marked(page), 0);
  },
);

browserTest(
  "a hint stays until it is done, and an unfinished puzzle is kept and offered",
  async (open) => {
    const page = await open();
    await openSolitaire(page);
    await page.click("#hint");
    const reason = await status(page);
    await page.locator(".piece.blank:not(.ringed)").last().click();
    await openSolitaire(page);
    assert.equal(await status(page), reason);
    const marks = await marked(page);
    for (let count = 0; count < 11; count++) {
      await openSolitaire(page, "/solitaire?level=easy");
    }
    await page.click("#hint");
    await followFromMore(page, "Back to your unfinished one");
    await page.waitForSelector(".board[role=grid]");
    assert.equal(await marked(page), marks);
    await page.click("#hint");
    assert.equal(await page.textContent("#hint"), "Hint");
  },
);

browserTest(
  "a Solitaire that was the day's when it was opened counts for that day",
  async (open) => {
    await using server = await startServerAt("2027-03-01T12:00Z");
    const page = await open({ timezoneId: "UTC" });
    await openSolitaire(page, "/solitaire/today", server.url);
    server.setClock("2027-03-10T12:00Z");
    await openSolitaire(page, new URL(page.url()).pathname, server.url);
    await solveByHints(page);
    await eventually(async () =>
      assert.equal(
        (await json(page, "/record", undefined, server.url)).totals
          .longestStreak,
        1,
      )
    );
  },
);

browserTest(
  "a newcomer in Los Angeles gets their own day on every dated page",
  async (open) => {
    await using server = await startServerAt("2027-03-02T02:00Z");
    const pages = {
      "/solitaire/today": (page) =>
        page.waitForURL(`**/${dailyPuzzleId("2027-03-01")}`),
      "/puzzles/today": (page) => page.waitForURL(/set=2027-03-01/),
      "/daily": (page) => statusSays(page, `#${dailyNumber("2027-03-01")}`),
      "/today": (page) => page.getByText(/Monday,? 1 March/).waitFor(),
    };
    for (const [path, isOwnDay] of Object.entries(pages)) {
      const page = await open({ timezoneId: "America/Los_Angeles" });
      await page.goto(server.url + path, { waitUntil: "commit" });
      await isOwnDay(page);
    }
  },
);

browserTest(
  "what a browser stores survives linking, and goes with an erasure on another device",
  async (open) => {
    const [phone, laptop] = [await open(), new Player(site.url)];
    await openSolitaire(phone);
    await markOne(phone);
    await laptop.ok((await json(phone, "/devices", {})).link, {});
    await openSolitaire(phone);
    assert.equal(await marked(phone), 1);
    await phone.context().setOffline(true);
    await solveByHints(phone);
    await laptop.ok("/record/erase", {});
    const refused = phone.waitForResponse((it) =>
      it.request().method() === "POST"
    );
    await phone.context().setOffline(false);
    assert.equal((await refused).status(), 409);
    await openSolitaire(phone);
    assert.equal(await marked(phone), 0);
    assert.equal((await json(phone, "/record/download")).solitaire.solved, 0);
  },
);

browserTest(
  "erasing drops the old marks, and Back does not drop the new ones",
  async (open) => {
    const page = await open();
    await openSolitaire(page);
    await markOne(page);
    await page.goto(`${site.url}/record/erase`);
    await follow(page, /Yes/);
    await openSolitaire(page);
    assert.equal(await marked(page), 0);
    await markOne(page);
    await page.goBack();
    await page.waitForLoadState("networkidle");
    await openSolitaire(page);
    assert.equal(await marked(page), 1);
  },
);

browserTest(
  "the chime for an opponent sounds on a page that has no other sounds",
  async (open) => {
    const page = await open();
    await page.addInitScript(() => {
      globalThis.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        globalThis.notes++;
        start.call(this, at);
      };
    });
    await newGame(page, site.url, { opponent: "anyone" });
    const stream = page.waitForRequest(/\/events$/);
    await page.goto(`${site.url}/help`);
    await stream;
    await page.click("h1");
    await new Player(site.url).start({ opponent: "anyone" });
    await eventually(async () => assert.ok(await page.evaluate("notes") > 0));
  },
);

browserTest(
  "a lost subscription is renewed without asking again, and a failure shows as off",
  async (open) => {
    for (
      const [canSubscribe, shown] of [[true, "Turn off"], [false, "Turn on"]]
    ) {
      const page = await open();
      await json(page, "/notifications", newSubscription().fields);
      // As Safari behaves without a press.
      await page.addInitScript(
        ({ canSubscribe, fields: { endpoint, ...keys } }) => {
          Object.defineProperty(Notification, "permission", {
            value: "granted",
          });
          Notification.requestPermission = () => Promise.resolve("denied");
          const pushManager = {
            getSubscription: () => null,
            subscribe: () =>
              canSubscribe
                ? { toJSON: () => ({ endpoint, keys }) }
                : Promise.reject(new Error("refused")),
          };
          const serviceWorker = {
            register() {},
            ready: { pushManager },
            getRegistration: () => ({ pushManager }),
          };
          Object.defineProperty(navigator, "serviceWorker", {
            value: serviceWorker,
          });
        },
        { canSubscribe, fields: newSubscription().fields },
      );
      const renewed = canSubscribe && page.waitForResponse("**/notifications");
      await page.goto(`${site.url}/record`);
      await renewed;
      await page.getByRole("button", { name: shown }).waitFor();
    }
  },
);
