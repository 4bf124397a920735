import assert from "node:assert/strict";
import {
  animatedTest,
  browserTest,
  cell,
  fire,
  follow,
  routable,
  seat,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { peek, Player } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const PHONE = { viewport: { width: 375, height: 667 } };

for (const javaScriptEnabled of [true, false]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  animatedTest(
    `an ending shows the aim without moving anything, and so does You, ${mode}`,
    async (open) => {
      const player = new Player(site.url);
      const { id } = await player.start();
      const ships = await peek(site.kv, id);
      await player.fire(id, ...ships.slice(1));
      const page = await open({ ...PHONE, javaScriptEnabled });
      await seat(site, page, player, id);
      const release = Promise.withResolvers();
      await (await routable(page)).route(
        /\?aim/,
        (route) => release.promise.then(() => route.continue()),
      );
      await fire(page, ships[0]);
      // A whole page waits for the aim, and an update does not.
      await page.getByText(
        javaScriptEnabled ? "How did I aim?" : "How well you chose",
      ).waitFor();
      const boxes = () =>
        Promise.all(
          ["#aim", "#again"].map((it) => page.locator(it).boundingBox()),
        );
      const before = await boxes();
      release.resolve();
      const { review: { accuracy } } = await player.ok(`/games/${id}/review`);
      const percent = `${Math.round(100 * accuracy)}%`;
      await eventually(async () => {
        if (!javaScriptEnabled) await page.reload();
        assert.ok((await page.textContent("#aim")).startsWith(percent));
      });
      assert.deepEqual(await boxes(), before);
      await follow(page, "You", "link");
      assert.ok((await page.textContent("#aim")).startsWith(percent));
    },
  );

  browserTest(
    `with Tap twice to fire, the first tap only aims, ${mode}`,
    async (open) => {
      const page = await open({ ...PHONE, javaScriptEnabled });
      await visit(page, `${site.url}/settings`);
      await follow(page, "Tap twice to fire");
      await visit(page, site.url);
      for (const name of ["A1", "B2"]) {
        await cell(page, name).click();
        await statusSays(page, `${name}. Press it again`);
      }
      assert.equal(await page.locator(".aimed").count(), 1);
      await fire(page, "B2");
      await cell(page, "C3").click();
      await statusSays(page, "C3. Press it again");
      assert.equal(await page.textContent("#tally b"), "1");
    },
  );
}

browserTest(
  "in Salvo, one square too many cannot be ticked, and a second press of Fire keeps the result",
  async (open) => {
    const player = new Player(site.url);
    const { id } = await player.ready(
      (await player.start({ opponent: "easy", turns: "salvo" })).id,
    );
    const page = await open(PHONE);
    await seat(site, page, player, id);
    for (const name of ["A1", "A2", "A3", "A4", "A5", "A6"]) {
      await cell(page, name).click();
    }
    assert.equal(await page.locator("#fire :checked").count(), 5);
    await page.click("#volley");
    await page.locator("#fire [value=A1][aria-disabled]").waitFor();
    const result = await status(page);
    await page.click("#volley");
    await page.waitForSelector("#volley:not([aria-busy])");
    assert.equal(await status(page), result);
  },
);
