// A duel's turn is shown in two beats. The page's clock is held, so that each
// beat can be looked at for as long as a test needs.

import assert from "node:assert/strict";
import {
  animatedTest,
  browserTest,
  cell,
  seat,
  status,
  statusSays,
} from "@/tests/support/browser.ts";
import {
  friendGame,
  KNOWN_FLEET,
  peek,
  plant,
  Player,
  water,
} from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

/** A duel at the player's turn, with the known fleet on the other side. */
async function duel(open, terms = {}, opening = []) {
  const player = new Player(site.url);
  const { id } = await player.start({ opponent: "easy", ...terms });
  await plant(site.kv, id, KNOWN_FLEET);
  await player.ready(id);
  await player.fire(id, ...opening);
  const page = await open({ hasTouch: true });
  await seatWithHeldClock(page, player, id);
  return { page, player, id };
}

async function seatWithHeldClock(page, player, id) {
  await page.clock.install();
  await seat(site, page, player, id);
  await page.clock.pauseAt(Date.now() + 1000);
}

const replies = (page) =>
  page.locator("#home-waters td > :is(.miss, .hit)").count();
const beatSays = (page, hasText) =>
  page.locator("#beat").filter({ hasText }).waitFor();

animatedTest(
  "a shot lands alone, and nothing tells of the reply until it has landed too",
  async (open) => {
    const { page } = await duel(open);
    const [before, announced] = [await replies(page), await status(page)];
    await cell(page, "A1").tap();
    await beatSays(page, /Hit at A1!.*Cadet is aiming…/);
    assert.equal(await page.locator("#target-waters .hit").count(), 1);
    assert.equal(await page.locator("#home-waters .sight").count(), 1);
    await page.clock.runFor(699);
    assert.deepEqual([await replies(page), await status(page)], [
      before,
      announced,
    ]);
    await page.clock.runFor(50);
    await statusSays(page, /A1.*Cadet (missed|hit)|Cadet (missed|hit).*A1/);
    await page.clock.runFor(50);
    assert.equal(await replies(page), before + 1);
    assert.equal(await page.locator("#beat, .sight").count(), 0);
  },
);

animatedTest(
  "each further tap ends the wait and fires, with no time passing",
  async (open) => {
    const { page, player, id } = await duel(open);
    const squares = ["C5", "D5", "E5", "F5", "G5", "I5"];
    for (const square of squares) {
      await cell(page, square).tap();
      await beatSays(page, `Miss at ${square}`);
    }
    assert.deepEqual(
      (await player.ok(`/games/${id}`)).shots.map((it) => it.cell),
      squares,
    );
  },
);

animatedTest("a weapon's result is not told before it lands", async (open) => {
  const { page } = await duel(open, { turns: "weapons" }, [
    "C5",
    "D5",
    "E5",
    "F5",
  ]);
  await page.check("[value=torpedo]");
  for (let press = 0; press < 2; press++) await cell(page, "A5").tap();
  await beatSays(page, "Torpedo in row A");
  assert.doesNotMatch(await page.textContent("#beat"), /hit|aiming/i);
  await page.clock.runFor(500);
  await beatSays(page, /Hit at A1\..*is aiming/);
});

animatedTest(
  "a friend's last shot is aimed and lands before the ending shows",
  async (open) => {
    const { id, first, second, firstSeat } = await friendGame(site.url, {
      turns: "streak",
    });
    const [last, ...others] = await peek(site.kv, id, 1 - firstSeat);
    await first.fire(id, ...others);
    const page = await open();
    await seatWithHeldClock(page, second, id);
    await first.fire(id, last);
    await page.locator(".sight").waitFor();
    assert.equal(
      await page.locator("#ending, #target-waters .hull").count(),
      0,
    );
    await page.clock.runFor(750);
    await statusSays(page, /wins.*You were 17 hits short.*They lead 1–0/);
  },
);

browserTest(
  "with reduced motion both beats show at once, and a hit on the player is the headline",
  async (open) => {
    const { id, first, second, firstSeat } = await friendGame(site.url);
    await plant(site.kv, id, KNOWN_FLEET, 1 - firstSeat);
    const page = await open();
    await seatWithHeldClock(page, second, id);
    await first.fire(id, "H1");
    await statusSays(page, /^Your battleship is hit!/);
    assert.equal(await page.locator(".flare").count(), 1);
    await second.fire(id, (await water(site.kv, id, firstSeat))[0]);
    await first.fire(id, "F5");
    await statusSays(page, /^They missed/);
    assert.equal(await page.locator(".flare").count(), 0);
  },
);

browserTest(
  "at 1920×1080 each sea is at least 700 px wide, and nothing scrolls",
  async (open) => {
    const { page } = await duel(open, { turns: "weapons" });
    await page.setViewportSize({ width: 1920, height: 1080 });
    for (const sea of await page.locator(".sea").all()) {
      assert.ok((await sea.boundingBox()).width >= 700);
    }
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollHeight),
      1080,
    );
  },
);
