// The status line keeps its place, however long its headline is.

import assert from "node:assert/strict";
import { LANGUAGES } from "@/messages/languages.ts";
import { browserTest, seat, status } from "@/tests/support/browser.ts";
import {
  friendGame,
  KNOWN_FLEET,
  plant,
  water,
} from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

browserTest(
  "on a phone, the news of a hit does not move the status, in any language",
  async (open) => {
    const { id, first, second, firstSeat } = await friendGame(site.url, {
      clock: 600,
    });
    await plant(site.kv, id, KNOWN_FLEET, 1 - firstSeat);
    const misses = await water(site.kv, id, firstSeat);
    const pages = await Promise.all(
      LANGUAGES.map((locale) => open({ locale })),
    );
    let afterMiss;
    // A miss comes first, then hits on the two ships with the longest names.
    for (const square of ["C5", "J1", "H1"]) {
      await first.fire(id, square);
      for (const page of pages) {
        await seat(site, page, second, id);
        for (const width of [320, 375]) {
          await page.setViewportSize({ width, height: 667 });
          const { y, height } = await page.locator("#status").boundingBox();
          afterMiss ??= { y, height };
          assert.deepEqual({ y, height }, afterMiss, await status(page));
        }
      }
      await second.fire(id, misses.pop());
    }
  },
);
