// No press is lost.

import assert from "node:assert/strict";
import {
  animatedTest,
  browserTest,
  cell,
  fire,
  gameId,
  knownGame,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { KNOWN_FLEET, plant } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

animatedTest(
  "a quick tap on the next cell is a second shot, and the last column's splash widens nothing",
  async (open) => {
    const page = await knownGame(
      site,
      await open({ viewport: { width: 320, height: 568 } }),
    );
    await cell(page, "C3").click();
    const { x, y } = await cell(page, "C4").boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await statusSays(page, "Miss at C4");
    await fire(page, "C10");
    assert.equal(
      await page.evaluate(() => {
        for (const it of document.getAnimations()) it.currentTime = 550;
        return document.documentElement.scrollWidth;
      }),
      320,
    );
  },
);

browserTest(
  "shots that were queued offline are all sent before a change of language reloads the page",
  async (open) => {
    const page = await knownGame(site, await open());
    await page.context().setOffline(true);
    for (const name of ["C5", "C6", "C7"]) await cell(page, name).click();
    await page.context().addCookies([{
      name: "battleship-language",
      value: "de",
      url: site.url,
    }]);
    await page.context().setOffline(false);
    await page.locator("html[lang=de]").waitFor();
    assert.equal(await page.locator("#fire [aria-disabled]").count(), 3);
  },
);

browserTest(
  "a cell can be typed on a fresh page, and Escape leads back to the board",
  async (open) => {
    const page = await open();
    await visit(page, site.url);
    await page.keyboard.type("b7\n");
    await statusSays(page, "at B7");
    await page.keyboard.press("Escape");
    assert.ok(
      await page.evaluate(() =>
        document.activeElement.closest(".board") &&
        !document.querySelector("details[open]")
      ),
    );
  },
);

browserTest(
  "Enter in the lengths of the ships starts no game, and a ship dragged past the bottom snaps",
  async (open) => {
    const page = await open();
    await visit(
      page,
      `${site.url}/games?rules=custom&size=10&ships=5,4,3,3,2&opponent=easy`,
    );
    await page.press("[name=ships]", "End");
    await page.press("[name=ships]", "Enter");
    assert.match(page.url(), /games\?/);
    await page.click("#start");
    await statusSays(page, "Hide your fleet");
    await plant(site.kv, gameId(page), KNOWN_FLEET, 0);
    await visit(page, page.url());
    await cell(page, "D9").dragTo(cell(page, "J9"));
    await statusSays(page, "I9 to J9");
  },
);

animatedTest(
  "a tap fires once, and a finger that scrolls or slides never does",
  async (open) => {
    const page = await knownGame(
      site,
      await open({
        hasTouch: true,
        isMobile: true,
        viewport: { width: 375, height: 400 },
      }),
    );
    const screen = await page.context().newCDPSession(page);
    const posted = [];
    page.on(
      "request",
      (it) => it.method() === "POST" && posted.push(it.postDataJSON().target),
    );
    const { x, y } = await cell(page, "E5").boundingBox();
    for (const [dx, dy] of [[0, -60], [0, 60], [25, 0]]) {
      for (
        const [type, share] of [["touchStart", 0], ["touchMove", 0.5], [
          "touchMove",
          1,
        ], ["touchEnd"]]
      ) {
        await screen.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: share === undefined
            ? []
            : [{ x: x + 4 + share * dx, y: y + 4 + share * dy }],
        });
      }
    }
    await page.setViewportSize({ width: 375, height: 667 });
    await page.tap("#more");
    await cell(page, "A1").tap();
    assert.equal(await page.locator("details[name][open]").count(), 0);
    await cell(page, "C5").tap();
    await statusSays(page, "Miss at C5");
    // With no click to wait for, only the lifting can fire.
    await page.evaluate(() =>
      addEventListener(
        "click",
        (it) => (it.preventDefault(), it.stopImmediatePropagation()),
        { capture: true, once: true },
      )
    );
    await cell(page, "C6").tap();
    await statusSays(page, "Miss at C6");
    await cell(page, "C8").evaluate((it) => {
      // A browser may move the click of a tap to a neighbour.
      const touch = { bubbles: true, pointerType: "touch", isPrimary: true };
      for (const type of ["pointerdown", "pointerup"]) {
        it.dispatchEvent(new PointerEvent(type, touch));
      }
      document.querySelector("[value=C9]").dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
      );
      if (!it.hasAttribute("aria-busy")) {
        throw new Error("The cell did not react at once.");
      }
    });
    await statusSays(page, "Miss at C8");
    assert.deepEqual(posted, ["C5", "C6", "C8"]);
  },
);
