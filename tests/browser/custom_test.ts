import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  follow,
  gameId,
  statusSays,
  takeHint,
  visit,
} from "@/tests/support/browser.ts";
import { peek } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `custom rules are refused, mended, previewed and played, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      await visit(page, `${site.url}/games?with=solo`);
      assert.ok(!await page.isVisible("[name=ships]"));
      await page.click("#options");
      await page.check("[name=rules][value=custom]");
      await page.selectOption("[name=size]", "7");
      await page.fill("[name=ships]", "9 2");
      await page.check("[name=touching][value=no]");
      await follow(page, "Start game");
      await statusSays(page, "9 long cannot fit on this board (7×7)");
      assert.equal(await page.inputValue("[name=ships]"), "9 2");

      await page.fill("[name=ships]", "6 2");
      await follow(page, "Preview the fleet");
      assert.equal(await page.locator("#custom .hull").count(), 2);
      await follow(page, "Start game");
      await takeHint(page);
      await statusSays(page, "chance of a hit is about");
      for (const name of await peek(site.kv, gameId(page))) {
        await fire(page, name);
      }
      await statusSays(page, "Fleet sunk in 8 shots");
      await follow(page, "Yes");
      await statusSays(page, "2 ships are hiding");
      assert.equal(await page.locator(".board button").count(), 49);

      await page.click("#rules");
      await follow(page, "Little", "link");
      await fire(page, "F6");
      assert.equal(await page.locator(".board button").count(), 36);
    },
  );
}
