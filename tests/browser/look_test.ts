// How much is on a screen, and how it is laid out.

import assert from "node:assert/strict";
import {
  animatedTest,
  browserTest,
  cell,
  fire,
  follow,
  gameId,
  newGame,
  openMore,
  press,
  seat,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import {
  friendGame,
  KNOWN_FLEET,
  peek,
  plant,
  Player,
} from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const PHONE = { viewport: { width: 375, height: 667 } };

/**
 * The controls on the first screen, apart from the header's and the board's.
 */
function controls(page) {
  return page.locator(
    "main :is(a, button, summary, input, select):not(.board *)",
  ).evaluateAll((all) =>
    all.filter((it) => {
      const { top, width } = it.getBoundingClientRect();
      return it.checkVisibility() && width > 2 && top < innerHeight &&
        !it.closest(".sr-only, details:not([open]) > :not(summary)") &&
        !it.matches("#typing");
    }).length
  );
}

async function win(page, id = gameId(page)) {
  const cells = await peek(site.kv, id);
  for (const target of cells.slice(0, -1)) {
    await page.request.post(`${site.url}/games/${id}`, {
      form: { target },
      maxRedirects: 0,
    });
  }
  await visit(page, `${site.url}/games/${id}`);
  await fire(page, cells.at(-1));
}

browserTest(
  "on a phone, home has at most 6 controls, an ending 5, an invitation 5 and the review 10",
  async (open) => {
    const page = await open(PHONE);
    const counts = {};
    await visit(page, site.url);
    counts.home = await controls(page);
    await fire(page, "A1");
    assert.equal(await controls(page), 3);
    await win(page);
    counts.hunt = await controls(page);
    await follow(page, "How well you chose", "link");
    counts.review = await controls(page);
    await visit(page, `${site.url}/daily`);
    await fire(page, "A1");
    await win(page);
    counts.daily = await controls(page);
    await newGame(page, site.url, { opponent: "easy" });
    await press(page, "Ready");
    await statusSays(page, "Your turn");
    await win(page);
    counts.duel = await controls(page);
    await newGame(page, site.url, { opponent: "friend" });
    assert.ok(await controls(page) <= 5);
    await follow(page, "Hide your fleet", "link");
    assert.ok(await controls(page) <= 5);
    const { home, review, ...endings } = counts;
    assert.ok(
      home <= 6 && review <= 10 && Math.max(...Object.values(endings)) <= 5 &&
        Math.min(...Object.values(counts)) >= 4,
      JSON.stringify(counts),
    );
  },
);

browserTest(
  "a tablet and a laptop show two seas of one size, and the one that is fired at is lit",
  async (open) => {
    const { id, first, second } = await friendGame(site.url);
    const page = await open();
    await seat(site, page, second, id);
    const lit = () =>
      page.locator(".sea").evaluateAll((seas) =>
        seas.map((it) => /3px/.test(getComputedStyle(it, "::before").boxShadow))
      );
    assert.deepEqual(await lit(), [false, true]);
    await first.fire(id, "A1");
    await statusSays(page, "Your turn");
    assert.deepEqual(await lit(), [true, false]);
    for (const [width, height] of [[820, 1180], [1280, 720]]) {
      await page.setViewportSize({ width, height });
      const [theirs, own] = await Promise.all(
        (await page.locator(".sea").all()).map((it) => it.boundingBox()),
      );
      assert.deepEqual([own.y, Math.round(own.width)], [
        theirs.y,
        Math.round(theirs.width),
      ]);
    }
  },
);

animatedTest(
  "nothing shifts when the other side joins, fires or ends the game",
  async (open) => {
    for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }]) {
      const page = await open({ viewport });
      await page.addInitScript(() => {
        globalThis.shifted = [];
        new PerformanceObserver((list) => {
          for (const { sources } of list.getEntries()) {
            globalThis.shifted.push(
              ...sources.map(({ node }) =>
                (node?.outerHTML ?? node?.textContent)?.slice(0, 90)
              ),
            );
          }
        }).observe({ type: "layout-shift", buffered: true });
      });
      const [host, guest] = [new Player(site.url), new Player(site.url)];
      const { id, invite, youStart } = await host.start({
        opponent: "friend",
        clock: 300,
      });
      await seat(site, page, host, id);
      await guest.ok(invite, {});
      await statusSays(page, "has joined");
      assert.equal(await page.isChecked("#ship0"), true);
      for (const it of [host, guest]) await it.ready(id);
      await page.locator("#fire").waitFor();
      if (youStart) await host.fire(id, "A1");
      await guest.fire(id, "A1");
      await statusSays(page, /Your turn.*at A1/);
      await guest.ok(`/games/${id}/resign`, {});
      await statusSays(page, "Victory");
      assert.deepEqual(await page.evaluate(() => globalThis.shifted), []);
    }
  },
);

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `a character remarks on a sinking until it is muted, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      await newGame(page, site.url, { opponent: "medium" });
      await plant(site.kv, gameId(page), KNOWN_FLEET);
      await press(page, "Ready");
      await statusSays(page, "Your turn");
      for (const name of ["D9", "E9"]) await fire(page, name);
      await statusSays(page, "Bosun: “I had just painted that.”");
      await openMore(page);
      await press(page, "Hide what they say");
      await page.locator(".bubble").waitFor({ state: "detached" });
      await newGame(page, site.url, { opponent: "easy" });
      await press(page, "Ready");
      await statusSays(page, "Your turn");
      await win(page);
      assert.doesNotMatch(await status(page), /“/);
    },
  );
}

browserTest(
  "the Play page shows what goes with its choices, and Enter plays the chosen rank",
  async (open) => {
    const page = await open(PHONE);
    await visit(page, `${site.url}/games?with=solo`);
    await page.click("#options");
    const shown = () =>
      Promise.all(["#custom", "[value=ghost]"].map((it) => page.isVisible(it)));
    assert.deepEqual(await shown(), [false, true]);
    await page.check("[name=rules][value=custom]", { force: true });
    assert.deepEqual(await shown(), [true, false]);
    await visit(page, `${site.url}/games?with=computer`);
    await page.focus("#rank-easy");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await page.waitForURL(/games\/\w+/);
    assert.match(await page.innerText("#place"), /Bosun/);
  },
);

browserTest(
  "in a short window the whole sea fits, and no status covers its column numbers",
  async (open) => {
    for (
      const [width, height, locale, turns] of [
        [800, 360, "en", "alternate"],
        [360, 560, "ru", "streak"],
        [375, 553, "en", "salvo"],
        [320, 568, "de", "alternate"],
      ]
    ) {
      const player = new Player(site.url);
      const { id } = await player.ready(
        (await player.start({ opponent: "hard", turns, clock: 600 })).id,
      );
      const page = await open({ viewport: { width, height }, locale });
      const ships = await peek(site.kv, id);
      const requireClear = async () => {
        const [sea, text] = await Promise.all(
          [".target .sea", "#status > span"].map((it) =>
            page.locator(it).boundingBox()
          ),
        );
        const isClear = text.y + text.height <= sea.y + 2 ||
          text.x >= sea.x + sea.width;
        assert.ok(
          isClear && sea.y >= 0 && sea.y + sea.height <= height,
          `${width}: ${await status(page)}`,
        );
      };
      for (let turn = 0; turn < 3; turn++) {
        const { volley = 1 } = await player.ok(`/games/${id}`);
        await player.fire(
          id,
          ships.splice(0, turn === 0 && volley === 1 ? 1 : volley).join(" "),
        );
        await seat(site, page, player, id);
        await requireClear();
      }
      if (turns === "salvo") continue;
      await page.context().setOffline(true);
      await cell(page, ships[0]).click();
      await page.locator("#status + button").waitFor();
      await requireClear();
    }
  },
);

browserTest(
  "a friend is invited by name, and over days means Salvo with three days a turn",
  async (open) => {
    const page = await open({ ...PHONE, javaScriptEnabled: false });
    await visit(page, `${site.url}/games?with=friend`);
    await page.check("[name=when][value=days]");
    await page.fill("[name=name]", "A".repeat(21));
    await follow(page, "Invite a friend");
    await statusSays(page, "at most 20 characters");
    await page.fill("[name=name]", "Orca");
    await follow(page, "Invite a friend");
    const { turns, clock, opponentName } = await new Player("").ok(
      await page.inputValue("textarea"),
      {},
    );
    assert.deepEqual([turns, clock, opponentName], ["salvo", 259_200, "Orca"]);
  },
);
