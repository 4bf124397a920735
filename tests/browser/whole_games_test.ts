import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  focused,
  follow,
  gameId,
  settled,
  skipAhead,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { peek } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

async function tabTo(page, isThere) {
  for (let tab = 0; tab < 130; tab++) {
    if (await page.evaluate(isThere)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reached ${isThere}`);
}

const byPointer = { fire, press: follow };

const byKeys = {
  async fire(page, name) {
    if (page.scripted) {
      await tabTo(page, () => !!document.activeElement.closest(".board"));
      const rows = name.charCodeAt(0) - (await focused(page)).charCodeAt(0);
      const keys = [
        "Home",
        ...new Array(Math.abs(rows)).fill(rows < 0 ? "ArrowUp" : "ArrowDown"),
        ...new Array(name.slice(1) - 1).fill("ArrowRight"),
      ];
      for (const key of keys) await page.keyboard.press(key);
    } else {
      if (!await page.isVisible("#typed")) {
        await tabTo(
          page,
          () => /^Skip/.test(document.activeElement.textContent),
        );
        await Promise.all([
          page.waitForEvent("load"),
          page.keyboard.press("Enter"),
        ]);
      }
      await tabTo(page, () => document.activeElement.id === "typed");
      await page.keyboard.type(name.toLowerCase());
    }
    await page.keyboard.press("Enter");
    await statusSays(page, new RegExp(`${name}\\b|Fleet sunk`));
    await page.waitForLoadState();
    if (page.scripted) {
      assert.equal(await focused(page), name, "focus stays on the cell");
    }
  },
  async press(page, name) {
    await tabTo(
      page,
      `document.activeElement.matches("button") && ${name}.test(document.activeElement.textContent)`,
    );
    await Promise.all([
      page.waitForEvent("load"),
      page.keyboard.press("Enter"),
    ]);
    await settled(page);
  },
};

for (const rules of ["classic", "skirmish"]) {
  for (const javaScriptEnabled of [false, true]) {
    for (
      const [how, hands] of Object.entries({
        pointer: byPointer,
        keyboard: byKeys,
      })
    ) {
      browserTest(
        `${rules} is played to Yes and to No by ${how}, JavaScript ${
          javaScriptEnabled ? "on" : "off"
        }`,
        async (open) => {
          const page = await open({ javaScriptEnabled });
          await visit(page, `${site.url}/?rules=${rules}`);
          const ids = new Set();
          for (const answer of [/^Yes/, /^No/]) {
            assert.match(await status(page), /ships are hiding/);
            assert.equal(
              await page.locator(".board [name=target]").count(),
              rules === "classic" ? 100 : 64,
            );
            await hands.fire(page, "A1");
            ids.add(gameId(page));
            const rest = (await peek(site.kv, gameId(page))).filter((it) =>
              it !== "A1"
            );
            await hands.fire(page, rest[0]);
            await skipAhead(page, rest.slice(1, -2));
            for (const target of rest.slice(-2)) await hands.fire(page, target);
            const ending = new RegExp(
              `Fleet sunk.* ${rest.length + 1} shots`,
            );
            assert.match(await status(page), ending);
            assert.match(await page.title(), ending);
            await page.getByText("Play again?").waitFor();
            await hands.press(page, answer);
          }
          assert.equal(ids.size, 2);
          assert.equal(await page.locator(".board").count(), 0);
          await follow(page, "Back to the board", "link");
          assert.match(await status(page), /ships are hiding/);
        },
      );
    }
  }
}
