import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  follow,
  gameId,
  routable,
  skipAhead,
  visit,
} from "@/tests/support/browser.ts";
import { peek } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

async function firstMission(page) {
  await visit(page, `${site.url}/voyage`);
  await follow(page, "Play");
  return page;
}

const meterName = (page) => page.getAttribute("#meter svg", "aria-label");

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `the meter moves with a shot, and ends on the ending's stars, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await firstMission(await open({ javaScriptEnabled }));
      assert.equal(await page.textContent("#meter p"), "Aim well, win stars");
      await fire(page, "C3");
      await page.locator("#meter p", { hasText: "Great choice!100%" })
        .waitFor();
      const [last, ...others] = (await peek(site.kv, gameId(page))).filter((
        it,
      ) => it !== "C3");
      await skipAhead(page, others);
      await cell(page, last).click();
      const stars = await page.getAttribute("#stars [role=img]", "aria-label");
      const aim =
        (await page.locator("#aim:has(.aim-bar)").textContent()).match(
          /\d+%/,
        )[0];
      await page.locator("#meter p", { hasText: aim }).waitFor({
        state: "attached",
      });
      assert.equal(await page.isVisible("#meter"), false);
      assert.equal(await meterName(page), `A win now would earn: ${stars}`);
    },
  );
}

browserTest(
  "a shot lands without waiting for the meter, whose word then stands on its square",
  async (open) => {
    const page = await routable(await open());
    await firstMission(page);
    const held = Promise.withResolvers();
    await page.route("**/meter", async (route) => {
      await held.promise;
      await route.continue();
    });
    await fire(page, "C3");
    assert.equal(await page.textContent("#meter p"), "Aim well, win stars");
    held.resolve();
    await page.waitForFunction(() =>
      getComputedStyle(document.querySelector(".last").parentNode, "::after")
        .content === '"Great choice!"'
    );
  },
);

browserTest(
  "a meter whose request is lost fades, and then catches up",
  async (open) => {
    const page = await routable(await open());
    await firstMission(page);
    await page.route("**/meter", (route) => route.abort(), { times: 1 });
    await fire(page, "C3");
    await page.waitForSelector("#meter.behind");
    await page.locator("#meter:not(.behind)", { hasText: "100%" }).waitFor();
  },
);

browserTest("a mission that is tried again has a new meter", async (open) => {
  const page = await firstMission(await open());
  await fire(page, "A1");
  await page.request.post(`${page.url().split("?")[0]}/resign`);
  await visit(page, page.url());
  await page.getByRole("button", { name: "Yes" }).click();
  await page.locator("#meter p", { hasText: "Aim well, win stars" }).waitFor();
  await fire(page, "C3");
  await page.locator("#meter p", { hasText: "100%" }).waitFor();
});
