import assert from "node:assert/strict";
import { RULES, seededRandom } from "../../engine/mod.ts";
import {
  browserTest,
  cell,
  fire,
  follow,
  gameId,
  knownGame,
  statusSays,
  visit,
} from "../support/browser.ts";
import { playGhost } from "../support/ghost.ts";
import { useServer } from "../support/server.ts";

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

      await link("2. J9 miss");
      await statusSays(page, "Shot 2 of 3");
      await link("Show me");
      await statusSays(page, "cannot fit at J10");
      assert.ok(
        await isBoardInView() && await page.isVisible(".phantom.blocked"),
      );
      await link("Find the better shot");
      await statusSays(page, "Press a cell");
      await cell(page, "A1").click();
      await statusSays(page, "Better: A1");
      await cell(page, "E4").focus();
      if (javaScriptEnabled) await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      await statusSays(page, `Yes! ${javaScriptEnabled ? "E5" : "E4"}`);
      await link("Show numbers");
      await page.getByRole("table", { name: "Every shot" }).waitFor();
    },
  );

  browserTest(
    `the ghost is cornered, and then played again, ${mode}`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      await visit(page, `${site.url}/?rules=skirmish`);
      await page.click("#rules");
      await follow(page, "Ghost fleet");
      await statusSays(page, "Beat 41 shots");
      for (
        const { cell } of playGhost("expert", RULES.skirmish, seededRandom(1))
      ) await fire(page, cell);
      assert.match(await page.textContent("#verdict"), /score to beat is 41/);
      await follow(page, "Yes");
      await statusSays(page, "hiding places left");
    },
  );
}
