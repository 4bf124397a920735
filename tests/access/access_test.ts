import assert from "node:assert/strict";
import { LANGUAGES } from "@/messages/languages.ts";
import {
  browserTest,
  fire,
  gameId,
  violations,
  visit,
} from "@/tests/support/browser.ts";
import { peek, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";
import { tour } from "@/tests/support/tour.ts";

const site = useServer();

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const SMALL = { viewport: { width: 320, height: 568 } };

/** In the page: what is too wide for the screen, or for its button. */
function overflows() {
  return [document.documentElement, ...document.querySelectorAll(".button")]
    .filter((it) => it.checkVisibility() && it.scrollWidth > it.clientWidth)
    .map((it) => `too wide: ${it.textContent.slice(0, 40)}`);
}

async function accessFaults(page) {
  const faults = [];
  const note = (state, found) =>
    faults.push(...found.map((fault) => `${state}: ${fault}`));
  // A speech bubble is held at its height, or it might be measured as it fades.
  await page.evaluate(() => {
    for (const it of document.querySelector(".bubble")?.getAnimations() ?? []) {
      it.pause();
      it.currentTime = 1000;
    }
  });
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 568 });
    note(width, await page.evaluate(overflows));
    // The themes differ only in their colours.
    for (const [colorScheme, rules] of [["dark", COLOUR_RULES], ["light"]]) {
      await page.emulateMedia({ colorScheme });
      note(`${colorScheme}, ${width}`, await violations(page, rules));
    }
  }
  const widthAtLargeText = await page.evaluate(() => {
    const root = document.documentElement;
    root.style.fontSize = "200%";
    const { scrollWidth } = root;
    root.removeAttribute("style");
    return scrollWidth;
  });
  if (widthAtLargeText > 320) {
    faults.push(`${widthAtLargeText} px wide with text at 200%`);
  }
  return faults;
}

/** Opens a page's address again, as its player, in each other language. */
async function translationFaults(page, reader) {
  const faults = [];
  await reader.context().addCookies(await page.context().cookies());
  for (const code of LANGUAGES.filter((it) => it !== "en")) {
    await reader.context().addCookies([
      { name: "battleship-language", value: code, url: site.url },
    ]);
    await reader.goto(page.url());
    faults.push(
      ...(await reader.evaluate(overflows)).map((it) => `${code}: ${it}`),
    );
  }
  // Left open, a page that refreshes itself could cut the next visit short.
  await reader.goto("about:blank");
  return faults;
}

browserTest(
  "every screen passes axe-core, light and dark, and fits 320 px in every language",
  async (open) => {
    const reader = await open({ ...SMALL, javaScriptEnabled: false });
    const faults = [];
    await tour(
      site.url,
      await open(SMALL),
      await open(SMALL),
      async (name, page) => {
        const found = await Promise.all([
          accessFaults(page),
          translationFaults(page, reader),
        ]);
        faults.push(...found.flat().map((fault) => `${name}, ${fault}`));
      },
    );
    assert.deepEqual(faults, []);
  },
);

/**
 * The colour and the mark of an unguessed cell, a miss, and a hit on each ship.
 */
async function looks(page, rules, size, firstCells) {
  await page.request.post(`${site.url}/games`, { form: { rules } });
  await visit(page, site.url);
  const id = (await page.locator("#fire").getAttribute("action")).split("/").at(
    -1,
  );
  const [unguessed, miss] = await water(site.kv, id, 1, size);
  const ships = await peek(site.kv, id);
  const fired = [miss, ...firstCells.map((at) => ships[at])];
  for (const name of fired) await fire(page, name);
  assert.equal(gameId(page), id);
  return page.evaluate((names) =>
    names.map((name) => {
      const cell = document.querySelector(`button[value=${name}]`);
      const mark = getComputedStyle(cell, "::before");
      const layers = [
        mark,
        getComputedStyle(cell),
        getComputedStyle(cell.closest(".sea"), "::before"),
      ];
      const paint = layers.find((it) => it.backgroundImage !== "none");
      const colours = paint.backgroundImage.match(/rgb\(.*?\)/g);
      const colour = colours.at(cell.matches(".miss") ? 0 : -1).match(/\d+/g)
        .map(Number);
      return {
        colour,
        mark: [
          paint.backgroundImage.slice(0, 30),
          mark.clipPath,
          cell.textContent,
        ].join(),
      };
    }), [unguessed, ...fired]);
}

for (const colorScheme of ["light", "dark"]) {
  browserTest(
    `${colorScheme}: each state has its own colour and its own mark`,
    async (open) => {
      const classic = await looks(await open({ colorScheme }), "classic", 10, [
        0,
      ]);
      const strongest = classic.map(({ colour }) =>
        "RGB"[colour.indexOf(Math.max(...colour))]
      );
      assert.deepEqual(strongest, ["B", "R", "G"]);
      assert.equal(new Set(classic.map(({ mark }) => mark)).size, 3);
      const skirmish = await looks(await open({ colorScheme }), "skirmish", 8, [
        0,
        2,
        5,
        9,
      ]);
      assert.equal(
        new Set(skirmish.map(({ colour }) => String(colour))).size,
        6,
      );
      assert.equal(new Set(skirmish.map(({ mark }) => mark)).size, 6);
    },
  );
}
