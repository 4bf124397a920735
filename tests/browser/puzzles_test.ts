import assert from "node:assert/strict";
import { cellNamed } from "@/engine/cell.ts";
import {
  browserTest,
  follow,
  settled,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { answerOnPage, cellsFor } from "@/tests/support/puzzles.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `a newcomer on a phone goes through today's three to a rating, script ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({
        javaScriptEnabled,
        viewport: { width: 375, height: 667 },
      });
      await visit(page, site.url);
      await follow(page, "Today", "link");
      await page.click("main a[href='/puzzles/today']");
      await page.waitForURL(/puzzles\/\d/);
      await settled(page);
      await answerOnPage(page, false);
      await statusSays(page, "cover");
      const afterMiss = await page.textContent("#tally b");
      await follow(page, "Try again", "link");
      await answerOnPage(page);
      await statusSays(page, "it is!");
      assert.equal(await page.textContent("#tally b"), afterMiss);
      for (const next of ["Next puzzle", "Next puzzle"]) {
        await follow(page, next, "link");
        await answerOnPage(page);
      }
      await statusSays(page, "Cornered!");
      const rating = await page.textContent("#tally b");
      await follow(page, "See how you did", "link");
      assert.match(await page.textContent("main"), /2\/3/);
      await follow(page, "Today", "link");
      assert.match(await page.textContent("main"), /2 of 3/);
      await follow(page, "You", "link");
      assert.match(
        await page.textContent("#rating"),
        new RegExp(`from 1000 to ${rating}.*2 of 3`),
      );
    },
  );
}

browserTest(
  "a lesson's puzzles are played by keyboard, and lead back to it",
  async (open) => {
    const page = await open();
    await visit(page, `${site.url}/learn`);
    await follow(page, "Read your hits Easy", "link");
    for (const next of ["Next puzzle", "Next puzzle", "Back to the lessons"]) {
      const [target] = cellsFor(page.url().match(/puzzles\/(\d+)/)[1]);
      await page.focus(".board [tabindex='0']");
      const { x, y } = cellNamed(target, 10);
      for (
        const key of [
          ...Array(x).fill("ArrowRight"),
          ...Array(y).fill("ArrowDown"),
          "Enter",
        ]
      ) {
        await page.keyboard.press(key);
      }
      await statusSays(page, `${target} it is!`);
      await follow(page, next, "link");
    }
    assert.equal(
      await page.locator("#misread-wounded [aria-label=solved]").count(),
      3,
    );
  },
);
