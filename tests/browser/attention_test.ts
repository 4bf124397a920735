// Clocks, hidden tabs and other devices: what a player sees and hears while
// they wait.

import assert from "node:assert/strict";
import { commitmentTo } from "@/features/sharing/proof.tsx";
import {
  animatedTest,
  browserTest,
  fire,
  follow,
  followFromMore,
  knownGame,
  press,
  routable,
  seat,
  SEEN_ON_CLOCK,
  setHidden,
  status,
  statusSays,
  switchSound,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import {
  clearGame,
  friendGame,
  linkDevice,
  Player,
} from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

/** Counts the sounds that a page starts. */
function listenIn(page) {
  return page.addInitScript(() => {
    globalThis.tones = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, at) {
      globalThis.tones.push(value);
      return setValueAtTime.call(this, value, at);
    };
  });
}

animatedTest(
  "a clock that comes with an update is seen to count, and its end is announced",
  async (open) => {
    const { id, first, second } = await friendGame(site.url, { clock: 14 });
    const page = await open();
    await seat(site, page, second, id);
    await first.fire(id, "A1");
    await statusSays(page, "Your turn");
    await eventually(async () =>
      assert.match(await page.evaluate(SEEN_ON_CLOCK), /^0:1[0-2]$/)
    );
    await statusSays(page, /\d+ seconds left!/);
    await eventually(async () =>
      assert.match(await page.evaluate(SEEN_ON_CLOCK), /^0:0[1-8]$/)
    );
  },
);

browserTest(
  "a hidden tab keeps its place and calls its player by title, icon and sound",
  async (open) => {
    const page = await open();
    await listenIn(page);
    await visit(page, site.url + "/games");
    await follow(page, "Anyone");
    await press(page, "Shuffle");
    await setHidden(page, true);
    await new Player(site.url).start({ opponent: "anyone" });
    await page.waitForFunction(
      () =>
        document.title.startsWith("● Place your fleet") &&
        globalThis.tones.includes(880),
      null,
      { polling: 100 },
    );
    assert.match(
      await page.getAttribute("link[rel=icon]", "href"),
      /icon-call/,
    );
    await setHidden(page, false);
    await eventually(async () =>
      assert.doesNotMatch(
        await page.title() + await page.getAttribute("link[rel=icon]", "href"),
        /●|icon-call/,
      )
    );
  },
);

browserTest(
  "both pages follow No, Yes and a withdrawn offer, and an accepted one takes its maker along",
  async (open) => {
    const { id, host, guest } = await friendGame(site.url, { clock: 30 });
    await guest.ok(`/games/${id}/resign`, {});
    const page = await open();
    await seat(site, page, host, id);
    await guest.ok(`/games/${id}/leave`, {});
    await statusSays(page, "has left");
    await guest.ok(`/games/${id}/rematch`, {});
    await statusSays(page, "offers a rematch");
    await guest.ok(`/games/${id}/rematch`, { withdraw: "yes" });
    await eventually(async () =>
      assert.doesNotMatch(await status(page), /rematch/)
    );
    await follow(page, "Rematch");
    await follow(page, "Withdraw");
    assert.equal((await guest.ok(`/games/${id}`)).rematch, undefined);
    await follow(page, "Rematch");
    const next = await guest.ok(`/games/${id}/rematch`, {});
    await page.waitForURL(`**/games/${next.id}`);
  },
);

browserTest(
  "a linked device follows a game that is played on the other, to its end",
  async (open) => {
    const [laptop, phone] = [new Player(site.url), new Player(site.url)];
    const { id } = await laptop.start();
    await linkDevice(laptop, phone);
    const page = await open();
    await seat(site, page, phone, id);
    await clearGame(site.kv, laptop, id);
    await statusSays(page, "Fleet sunk");
  },
);

browserTest(
  "a replay stops when it is paused on a slow line, and a withdrawn link goes quiet",
  async (open) => {
    const player = new Player(site.url);
    const { id } = await player.start();
    const { watch } = await player.ok(`/games/${id}/share`, {});
    const page = await routable(await open());
    await page.clock.install();
    await visit(page, site.url + watch);
    await player.ok(`/games/${id}/share`, { withdraw: "yes" });
    await statusSays(page, "withdrawn");
    const requests = [];
    page.on("request", (it) => requests.push(it.url()));
    await page.clock.runFor(60_000);
    assert.deepEqual(requests, []);

    await clearGame(site.kv, player, id);
    await visit(
      page,
      `${site.url}${(await player.ok(`/games/${id}/share`, {})).watch}?shot=1`,
    );
    await page.click("#play");
    await statusSays(page, "Shot 2 of");
    const held = Promise.withResolvers();
    await page.route(/shot=\d+$/, (route) => held.resolve(route), { times: 1 });
    await page.click("#play");
    await page.clock.runFor(1000);
    await (await held.promise).continue();
    const stopped = await page.locator("#play").filter({ hasText: "Play" })
      .waitFor().then(() => status(page));
    await page.clock.runFor(5000);
    assert.equal(await status(page), stopped);
  },
);

browserTest(
  "the sound is woken from any state, and its switch outlives the browser's storage",
  async (open) => {
    const page = await open();
    await page.addInitScript(() => {
      Object.defineProperty(AudioContext.prototype, "state", {
        get: () => "interrupted",
      });
      AudioContext.prototype.resume = () => globalThis.wasResumed = true;
    });
    await knownGame(site, page);
    await fire(page, "A1");
    assert.ok(await page.evaluate(() => globalThis.wasResumed));
    await Promise.all([page.waitForResponse("**/sound"), switchSound(page)]);
    await page.evaluate(() => localStorage.clear());
    await visit(page, page.url());
    assert.equal(
      await page.getAttribute("[aria-pressed]", "aria-pressed"),
      "false",
    );
  },
);

browserTest(
  "the proof's command is copied whole, and erasing empties the browser's storage",
  async (open) => {
    const page = await open({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await visit(page, site.url);
    await fire(page, "A1");
    await page.waitForFunction(() => "battleship-fingerprints" in localStorage);
    await page.request.post(`${page.url()}/resign`);
    await visit(page, page.url());
    await followFromMore(page, "Fleet fingerprint");
    await press(page, "Copy");
    const [, proof] =
      (await page.evaluate(() => navigator.clipboard.readText())).match(
        /^printf %s '(.*)' \| sha256sum$/,
      );
    assert.equal(
      commitmentTo(proof),
      await page.textContent("#fingerprint"),
    );
    await visit(page, `${site.url}/record/erase`);
    await follow(page, "Yes, erase");
    await page.waitForFunction(() =>
      Object.keys(localStorage).join() === "battleship-owner"
    );
  },
);
