import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  follow,
  followFromMore,
  gameId,
  knownGame,
  statusSays,
  typeCell,
  visit,
} from "@/tests/support/browser.ts";
import { peek, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const inRussian = (name) =>
  "АБВГДЕЖЗИК"["ABCDEFGHIJ".indexOf(name[0])] + name.slice(1);

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with script" : "without script";

  browserTest(`a whole game in Russian, ${how}`, async (open) => {
    const page = await knownGame(
      site,
      await open({ javaScriptEnabled, locale: "ru-RU" }),
    );
    assert.equal(await page.getAttribute("html", "lang"), "ru");
    assert.equal(
      (await page.locator(".board th[scope=row]").allTextContents()).join(""),
      "АБВГДЕЖЗИК",
    );
    const id = (await page.getAttribute("#fire", "action")).split("/").at(-1);
    const [miss] = await water(site.kv, id, 1, 10);
    await fire(page, miss);
    await statusSays(page, `${inRussian(miss)}: мимо`);
    await typeCell(page, "й5");
    await statusSays(page, "Строки Й нет");

    const ships = await peek(site.kv, id);
    for (const name of ships) {
      await typeCell(page, inRussian(name).toLowerCase());
      await cell(page, name).and(page.locator("[aria-disabled]")).waitFor();
      await page.waitForLoadState();
    }
    await statusSays(page, "18 выстрелов. Норма — 44.");
    assert.equal(gameId(page), id);
    await follow(page, /меткость/, "link");
    await statusSays(page, "18 выстрелов. Норма — 44.");
  });

  browserTest(
    `the switch leads back, and is remembered, ${how}`,
    async (open) => {
      const page = await open({ javaScriptEnabled, locale: "de" });
      await visit(page, `${site.url}/?rules=skirmish`);
      await fire(page, "C3");
      const game = page.url();
      await followFromMore(page, "Einstellungen");
      await follow(page, "Sprache", "link");
      await follow(page, "Español");
      assert.equal(await page.textContent("h1"), "Ajustes");
      await visit(page, game);
      await statusSays(page, /(Agua|Tocado) en C3/);
      await visit(page, `${site.url}/help`);
      assert.equal(await page.textContent("h1"), "Cómo se juega");
    },
  );
}

browserTest(
  "a page left open in another language reloads at its next shot",
  async (open) => {
    const page = await knownGame(site, await open());
    await page.request.post(`${site.url}/language`, {
      form: { language: "fr" },
    });
    await fire(page, "J10");
    await page.locator("html[lang=fr]").waitFor();
    await statusSays(page, "À l’eau en J10");
  },
);

browserTest(
  "a cell is read by the letters of the page that it was typed on",
  async (open) => {
    const page = await knownGame(
      site,
      await open({ javaScriptEnabled: false }),
    );
    await followFromMore(page, "Type a square");
    for (
      const [language, typed, said] of [["ru", "B7", "Б7: мимо"], [
        "en",
        "B8",
        "Miss at C8",
      ]]
    ) {
      await page.request.post(`${site.url}/language`, { form: { language } });
      await typeCell(page, typed);
      await statusSays(page, said);
    }
  },
);
