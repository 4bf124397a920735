import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  focused,
  follow,
  followFromMore,
  gameId,
  knownGame,
  press,
  routable,
  skipAhead,
  status,
  statusSays,
  takeHint,
  visit,
} from "@/tests/support/browser.ts";
import { peek } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const PHONE = { viewport: { width: 320, height: 568 } };

const log = async (page) =>
  (await (await page.request.get(
    `${site.url}/games/${await page.locator("#fire").getAttribute("action")
      .then((it) => it.split("/")[2])}/log`,
  )).text()).match(/(?<=>)[A-J]\d+ \w+/g);

browserTest(
  "without JavaScript, reload and Back fire nothing, and a phone needs no scrolling",
  async (open) => {
    const page = await open({ ...PHONE, javaScriptEnabled: false });
    await visit(page, site.url);
    await fire(page, "A1");
    await fire(page, "J10");
    assert.equal(await page.evaluate(() => scrollY), 0);
    const { y, height } = await page.locator(".board").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
    assert.equal(await focused(page), "J10");
    await page.reload();
    await page.goBack();
    await visit(page, site.url);
    assert.equal((await log(page)).length, 2);
  },
);

browserTest(
  "the game still plays when its scripts fail to load",
  async (open) => {
    const page = await open();
    page.scripted = false;
    await page.route(/\.js$/, (route) => route.abort());
    await knownGame(site, page);
    await fire(page, "A1");
    assert.match(await status(page), /^Hit at A1!/);
  },
);

browserTest(
  "fast presses respond at once, queue, and land in one game with no page load",
  async (open) => {
    const page = await routable(await open());
    await visit(page, site.url);
    const held = Promise.withResolvers();
    await page.route(
      /\/games/,
      (route) => held.promise.then(() => route.continue()),
    );
    await page.evaluate(() => globalThis.sameDocument = true);
    const cells = ["A1", "B2", "C3", "D4", "E5", "F6"];
    for (const name of cells) await cell(page, name).dblclick();
    assert.equal(await page.locator(".board [aria-busy]").count(), 6);
    held.resolve();
    await statusSays(page, "F6");
    assert.deepEqual((await log(page)).map((it) => it.slice(0, 2)), cells);
    assert.equal(await page.locator("[aria-busy]").count(), 0);
    assert.ok(await page.evaluate(() => globalThis.sameDocument));
  },
);

browserTest(
  "two misses in a row both reach the same live region; the board is one tab stop",
  async (open) => {
    const page = await knownGame(site, await open());
    const region = await page.getByRole("status").elementHandle();
    for (const name of ["C5", "C6"]) {
      await fire(page, name);
      await statusSays(page, name);
      assert.equal(
        await region.evaluate((it) => it.isConnected && it.textContent),
        `Miss at ${name}. 5 ships left.`,
      );
    }
    await page.keyboard.press("Tab");
    assert.equal(
      await page.evaluate(() => document.activeElement.textContent),
      "Computer",
    );
    await page.keyboard.press("Shift+Tab");
    assert.equal(await focused(page), "C6");
  },
);

for (const javaScriptEnabled of [false, true]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  browserTest(
    `hint, give up and step through the review, ${mode}`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      await knownGame(site, page);
      await takeHint(page);
      await statusSays(page, "is 21%");
      assert.equal(
        await cell(page, "E5").getAttribute("aria-label"),
        "E5, 21%, likeliest",
      );
      for (const name of ["E5", "A1", "J10"]) await fire(page, name);
      assert.equal(await page.locator(".heat").count(), 0);
      await followFromMore(page, "Give up");
      await follow(page, "Yes, give up");
      assert.equal(await page.locator(".board .hull").count(), 5);

      await followFromMore(page, "Review");
      const stepOn = () =>
        javaScriptEnabled
          ? page.press("#scrub", "ArrowRight")
          : page.getByRole("link", { name: "Next shot" }).click();
      await statusSays(page, "You gave up after 3 shots");
      await stepOn();
      await statusSays(page, "Shot 1 of 3, E5");
      await stepOn();
      await statusSays(page, "Shot 2 of 3, A1");
      assert.equal(await page.locator(".heat").count(), 99);
      if (!javaScriptEnabled) return;
      await page.locator("#scrub").blur();
      await page.keyboard.press("ArrowRight");
      await statusSays(page, "Shot 3 of 3, J10");
      for (let press = 0; press < 4; press++) {
        await page.keyboard.press("ArrowLeft");
      }
      await statusSays(page, "Shot 1 of 3");
      assert.equal(await page.locator(".heat").count(), 100);
    },
  );

  browserTest(
    `the daily is shared, then the record downloaded and erased, ${mode}`,
    async (open) => {
      const page = await open({
        javaScriptEnabled,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      await visit(page, `${site.url}/daily`);
      await fire(page, "A1");
      const [last, ...others] = (await peek(site.kv, gameId(page))).filter((
        it,
      ) => it !== "A1");
      await skipAhead(page, others);
      await fire(page, last);
      await statusSays(page, /\d+ shots. Par is \d+/);
      await page.getByLabel("1-day streak").waitFor();
      if (javaScriptEnabled) {
        await page.locator(".aim-bar").waitFor();
        await press(page, "Share");
        await page.getByText("Copied").waitFor();
      } else await follow(page, "Share", "link");
      const text = javaScriptEnabled
        ? await page.evaluate(() => navigator.clipboard.readText())
        : await page.getByLabel("Your result").inputValue();
      assert.match(
        text,
        /^Battleship #\d+ {2}🔥 1\n1[78] shots, \d+% aim\n(🟩+\n){5}http\S+\/d\/\w+$/u,
      );
      await visit(page, site.url);
      assert.match(await page.textContent("#today"), /1-day streak/);
      await follow(page, "You", "link");
      await follow(page, "Settings", "link");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByText("Download as JSON").click(),
      ]);
      assert.equal(
        JSON.parse(await Deno.readTextFile(await download.path())).totals
          .streak,
        1,
      );
      await follow(page, "Erase my data", "link");
      await follow(page, "Yes, erase");
      assert.equal(await status(page), "Your data has been erased.");
    },
  );
}
