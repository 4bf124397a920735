import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  gameId,
  newGame,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { peek, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";
import { playOn } from "@/tests/support/tour.ts";

const site = useServer();

const GAMES = {
  classic: (page) => visit(page, site.url),
  skirmish: (page) => visit(page, `${site.url}/?rules=skirmish`),
  daily: (page) => visit(page, `${site.url}/daily`),
  async duel(page) {
    await newGame(page, site.url, {
      opponent: "easy",
      rules: "sea-battle",
      turns: "streak",
    });
    await page.getByRole("button", { name: "Ready" }).click();
    await statusSays(page, "Your turn");
  },
};

for (const [name, begin] of Object.entries(GAMES)) {
  browserTest(
    `${name}: updates stay within their weight`,
    async (open) => {
      const page = await open();
      await begin(page);
      const posts = [];
      const others = [];
      page.on(
        "request",
        (it) => (it.method() === "POST" ? posts : others).push(it),
      );
      for (let shot = 0; !await page.locator("#ending").count(); shot++) {
        if (shot === 20 && name === "classic") {
          await page.getByRole("button", { name: "Hint" }).click();
          await statusSays(page, "Hint:");
          posts.pop();
        }
        await playOn(page, 1);
      }
      // The address changes once, at the first shot, and the icon is looked up.
      // The ending loads the hash that checks the proof.
      const assets = others.filter((it) => it.resourceType() !== "fetch").map((
        it,
      ) => it.url());
      assert.match(assets.join(), /^([^,]*(icon|manifest|sha2)[^,]*,?)*$/);
      const sizes = await Promise.all(
        posts.map(async (it) => (await it.sizes()).responseBodySize),
      );
      const [median, most] = [sizes.length >> 1, -1].map((at) =>
        sizes.toSorted((a, b) => a - b).at(at)
      );
      console.log(
        `${name}: median ${median} bytes a shot, most ${most}, last ${
          sizes.at(-1)
        }`,
      );
      // The first answer and the last carry the whole game.
      assert.ok(median <= 2000 && Math.max(...sizes.slice(1, -1)) <= 4250);
      assert.ok(most <= 6500);
    },
  );
}

browserTest(
  "every kind of page is within its weight, and loads only its own scripts",
  async (open) => {
    const page = await open();
    // Routing turns the cache off, so that each page is weighed as a first
    // visit.
    await page.route(/\.(css|js)/, (route) => route.continue());
    // Fresh's own 10 KB take two kinds of page past the goal of 38 KB.
    const mostScript = site.server.name === "Fresh" ? 41_000 : 38_000;
    const weigh = async (
      name,
      path,
      islands,
      most = { page: 22_000, script: mostScript },
    ) => {
      const loaded = [];
      const note = (response) => {
        const type = response.request().resourceType();
        if (
          response.ok() && ["document", "stylesheet", "script"].includes(type)
        ) {
          loaded.push({ type, response });
        }
      };
      page.on("response", note);
      await visit(page, site.url + path);
      page.off("response", note);
      const bytes = { page: 0, script: 0 };
      for (const { type, response } of loaded) {
        assert.ok(response.url().startsWith(site.url));
        bytes[type === "script" ? "script" : "page"] +=
          (await response.request().sizes()).responseBodySize;
      }
      console.log(
        `${name}: HTML and CSS ${bytes.page} bytes, script ${bytes.script}`,
      );
      const isPlayable =
        await page.locator(".board :is([name], [data-x])").count() > 0;
      assert.ok(
        (bytes.page <= most.page || !isPlayable) && bytes.script <= most.script,
      );
      const names = loaded.flatMap(({ response }) =>
        response.url().match(/status|placer|live|share|stepper/) ?? []
      );
      assert.deepEqual(names.sort(), islands);
      assert.equal(await page.locator("script:not([type=module])").count(), 0);
    };

    await weigh("empty board", "/", ["share", "status"]);
    await fire(page, "A1");
    const solo = `/games/${gameId(page)}`;
    for (
      const target of [
        ...await water(site.kv, gameId(page)),
        ...await peek(site.kv, gameId(page)),
      ]
    ) {
      await page.request.post(site.url + solo, { form: { target } });
    }
    await weigh("100 shots", solo, ["share", "status"]);
    await weigh("their review", `${solo}/review?shot=30`, ["stepper"]);
    await newGame(page, site.url, { opponent: "friend", rules: "sea-battle" });
    await weigh("placing, with an invitation", `/games/${gameId(page)}`, [
      "live",
      "placer",
      "share",
      "status",
    ]);
    await GAMES.duel(page);
    await playOn(page, 30);
    await weigh("duel", `/games/${gameId(page)}`, ["share", "status"]);
    await weigh("daily", "/daily", ["share", "status"]);
    await weigh("record", "/record", []);
    await weigh("puzzle", "/puzzles", ["share", "status"]);
    // These carry their own sentences, and the largest puzzle just misses 22 KB.
    const drawnInBrowser = { page: 23_000, script: 60_000 };
    await weigh("Solitaire", "/solitaire?level=expert", [], drawnInBrowser);
    await weigh("offline", "/offline", [], drawnInBrowser);
  },
);
