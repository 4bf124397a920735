import assert from "node:assert/strict";
import { RULES, seededRandom } from "@/engine/mod.ts";
import {
  browserTest,
  cell,
  fire,
  follow,
  gameId,
  knownGame,
  skipAhead,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { playGhost } from "@/tests/support/ghost.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const PHONE = { width: 375, height: 667 };

for (const javaScriptEnabled of [true, false]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  browserTest(
    `a lesson is shown and retried on a phone, ${mode}`,
    async (open) => {
      const page = await knownGame(
        site,
        await open({ javaScriptEnabled, viewport: PHONE }),
      );
      for (const name of ["I10", "J9", "J10"]) await fire(page, name);
      await page.request.post(`${site.url}/games/${gameId(page)}/resign`);
      await visit(page, `${site.url}/games/${gameId(page)}/review`);
      const isBoardInView = async () => {
        const { y, height } = await page.locator(".board").boundingBox();
        return y >= 0 && y + height <= PHONE.height;
      };
      const link = (name) => page.getByRole("link", { name }).first().click();
      assert.ok(await isBoardInView());

      assert.match(
        await page.textContent("#lesson"),
        /No ship could fit at J10/,
      );
      await link("Try it again");
      await statusSays(page, "Choose a better square");
      await link("Show me");
      await statusSays(page, "Shot 3 of 3");
      assert.ok(
        await isBoardInView() && await page.isVisible(".phantom.blocked"),
      );
      if (javaScriptEnabled) await page.locator("#scrub").fill("2");
      else await link("Previous shot");
      await statusSays(page, "Shot 2 of 3");
      await link("Next lesson");
      await page.locator("#lesson").getByText(/2 of \d/).waitFor();
      await link("Previous lesson");
      await page.locator("#lesson").getByText(/1 of \d/).waitFor();
      await link("Try it again");
      await statusSays(page, "Choose a better square");
      await cell(page, "A1").click();
      await statusSays(page, "Better, not best. A1");
      await cell(page, "E4").focus();
      if (javaScriptEnabled) await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      await statusSays(page, `Yes! ${javaScriptEnabled ? "E5" : "E4"}`);
      await link("Show the numbers");
      await page.getByRole("table", { name: "Every shot" }).waitFor();
    },
  );

  browserTest(
    `the ghost is cornered, and then played again, ${mode}`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      await visit(page, `${site.url}/games?rules=skirmish`);
      await follow(page, "Ghost fleet");
      await statusSays(page, "Beat 41 shots");
      const cells = playGhost("expert", RULES.skirmish, seededRandom(1)).map((
        it,
      ) => it.cell);
      await fire(page, cells[0]);
      await skipAhead(page, cells.slice(1, -1));
      await fire(page, cells.at(-1));
      await statusSays(page, "Par is 41");
      await follow(page, "Yes");
      await statusSays(page, "places left to hide");
    },
  );
}
