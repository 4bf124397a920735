import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  followFromMore,
  gameId,
  newGame,
  settled,
  statusSays,
  typeCell,
  visit,
} from "@/tests/support/browser.ts";
import { peek } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

const viewOn = async (page) =>
  (await page.request.get(`${site.url}/games/${gameId(page)}`, {
    headers: { accept: "application/json" },
  })).json();

async function landed(page, name) {
  await page.locator(`#fire [value="${name}"][aria-disabled]`).waitFor();
  await settled(page);
}

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `a Salvo duel is played by pressing, keys and typing, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({
        javaScriptEnabled,
        viewport: { width: 375, height: 667 },
      });
      await newGame(page, site.url, { opponent: "easy", turns: "salvo" });
      await page.click("#ready");
      await statusSays(page, /Choose \d squares/);
      await settled(page);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollHeight <= 667),
      );
      const ships = await peek(site.kv, gameId(page));
      const ticked = () =>
        page.locator(".board :checked").evaluateAll((all) =>
          all.map((it) => it.value)
        );

      // Too few cells are refused, and stay chosen.
      for (const name of ships.slice(0, 3)) await cell(page, name).click();
      await cell(page, ships[2]).click();
      await page.click("#volley");
      await statusSays(page, "and you chose 2");
      await settled(page);
      assert.deepEqual(await ticked(), ships.slice(0, 2));
      for (const name of ships.slice(0, 2)) await cell(page, name).click();

      for (
        let turn = 0, view;
        (view = await viewOn(page)).status === "playing";
        turn++
      ) {
        const spare = await page.locator(".board input").evaluateAll((all) =>
          all.map((it) => it.value)
        );
        const volley = [...new Set([...ships.splice(0, view.volley), ...spare])]
          .slice(0, view.volley);
        if (turn === 1) await typeCell(page, volley.join(", ").toLowerCase());
        else if (turn === 2) {
          for (const name of volley) {
            await cell(page, name).press(javaScriptEnabled ? "Enter" : "Space");
          }
          await page.press("#volley", "Enter");
        } else {
          for (const name of volley) await cell(page, name).click();
          await page.click("#volley");
        }
        await landed(page, volley[0]);
        if (turn === 0) {
          // If the reply sinks a ship too, only the sinkings are told.
          await statusSays(
            page,
            new RegExp(`(Hit at|You hit) ${volley[0]}|Down goes`),
          );
        }
      }
      await statusSays(page, "You beat");
      if (javaScriptEnabled) {
        await followFromMore(page, "Fleet fingerprint");
        await page.getByText("it never moved").waitFor();
      }
      await visit(page, `${site.url}/games/${gameId(page)}/review?shot=3`);
      await statusSays(page, "before that turn");
      assert.equal(
        await page.locator(".board").first().locator(".hit").count(),
        0,
      );
    },
  );
}

browserTest(
  "a quick second click on Fire counts, though Enter was pressed in between",
  async (open) => {
    const page = await open();
    await newGame(page, site.url, { opponent: "easy", turns: "salvo" });
    await page.click("#ready");
    await statusSays(page, /Choose \d squares/);
    await settled(page);
    const volleyIn = async (row) =>
      Array.from(
        { length: (await viewOn(page)).volley },
        (_, at) => row + (at + 1),
      ).join(" ");

    await typeCell(page, await volleyIn("A"), false);
    await page.click("#volley");
    await landed(page, "A1");
    await typeCell(page, await volleyIn("B"));
    await landed(page, "B1");
    await typeCell(page, await volleyIn("C"), false);
    await page.hover("#volley");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await landed(page, "C1");
    assert.equal(await page.inputValue("[data-cell-input]"), "");
  },
);
