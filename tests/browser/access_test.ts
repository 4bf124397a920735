import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  gameId,
  violations,
  visit,
} from "../support/browser.ts";
import { peek, water } from "../support/player.ts";
import { useServer } from "../support/server.ts";
import { tour } from "../support/tour.ts";

const site = useServer();

browserTest(
  "every screen passes axe-core, light and dark, and fits 320 px",
  async (open) => {
    const options = {
      viewport: { width: 320, height: 568 },
    };
    const faults = [];
    await tour(
      site.url,
      await open(options),
      await open(options),
      async (name, page) => {
        for (
          const [colorScheme, width] of [["dark", 1280], ["light", 1280], [
            "dark",
            320,
          ], ["light", 320]]
        ) {
          await page.emulateMedia({ colorScheme });
          await page.setViewportSize({ width, height: 568 });
          const found = await violations(page);
          if (
            await page.evaluate(() => document.documentElement.scrollWidth) >
              width
          ) found.push("sideways scroll");
          faults.push(
            ...found.map((fault) =>
              `${name}, ${colorScheme}, ${width}: ${fault}`
            ),
          );
        }
        const widthAtLargeText = await page.evaluate(() => {
          const root = document.documentElement;
          root.style.fontSize = "200%";
          const { scrollWidth } = root;
          root.removeAttribute("style");
          return scrollWidth;
        });
        if (widthAtLargeText > 320) {
          faults.push(`${name}: ${widthAtLargeText} px wide with text at 200%`);
        }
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
      const colour = colours.at(-1).match(/\d+/g).map(Number);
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
