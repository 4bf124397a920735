// A page that is updated in parts must equal one that is loaded afresh, after
// every move of every kind of game.

import assert from "node:assert/strict";
import { openCells } from "@/engine/match/volley.ts";
import { pick, seededRandom } from "@/engine/random.ts";
import {
  browserTest,
  cell,
  press,
  routable,
  setHidden,
  status,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { clearGame, peek, Player } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const JSON_ONLY = { headers: { accept: "application/json" } };
const SMALL = { rules: "little" };

/**
 * The game as the page shows it and as the server draws it, apart from what
 * script or time sets.
 */
function shownAndDrawn(page) {
  return page.evaluate(async () => {
    const html = await (await fetch(location.href)).text();
    const describe = (root) =>
      [...root.querySelectorAll("#game *")].map((element) =>
        [
          element.tagName,
          element.children.length || element.closest("[role=timer]")
            ? ""
            : element.textContent.replace(/in \d+ h \d+ min/, ""),
          ...[...element.attributes].filter(({ name, value }) =>
            !/tabindex|autofocus|^role|^hidden|aria-pressed/.test(name) &&
            !/^(~page-|clock\d|guarded$)/.test(value)
          ).map(({ name, value }) => `${name}=${value}`).sort(),
        ].join(" ")
      );
    const all = (selector) =>
      document.querySelectorAll(`#game ${selector}`).length;
    const grids = Math.min(1, all(".board :is(button, input)"));
    return [
      [
        ...describe(document),
        all(".board [tabindex='0']"),
        all("[role=grid]"),
        all("[data-if=no-script]:not([hidden]), [data-if=script][hidden]"),
      ],
      [
        ...describe(new DOMParser().parseFromString(html, "text/html")),
        grids,
        grids,
        0,
      ],
    ];
  });
}

const post = async (page, path, form = {}) =>
  (await page.request.post(site.url + path, { ...JSON_ONLY, form })).json();

async function against(page, fields) {
  const other = new Player(site.url);
  const { id, invite } = await post(page, "/games", { ...SMALL, ...fields });
  await (invite ? other.ok(invite, {}) : other.start({ ...SMALL, ...fields }));
  await other.ready(id);
  return { id, other };
}

const GAMES = {
  hunt: (page) => post(page, "/games", SMALL),
  ghost: (page) => post(page, "/games", { rules: "skirmish", hider: "ghost" }),
  daily: (page) => post(page, "/daily"),
  async challenge(page) {
    const owner = new Player(site.url);
    const { id } = await owner.start(SMALL);
    await clearGame(site.kv, owner, id);
    return post(page, (await owner.ok(`/games/${id}/challenge`, {})).challenge);
  },
  computer: (page) =>
    post(page, "/games", { ...SMALL, opponent: "hard", turns: "streak" }),
  salvo: (page) =>
    post(page, "/games", { ...SMALL, opponent: "easy", turns: "salvo" }),
  "one device": (page) => post(page, "/games", { ...SMALL, opponent: "local" }),
  friend: (page) => against(page, { opponent: "friend" }),
  stranger: (page) => against(page, { opponent: "anyone", clock: 600 }),
};

const MISHAPS = {
  none: () => {},
  lost: (page) =>
    page.route(
      /\/games\/\w+$/,
      (route) => route.fetch().then(() => route.abort()),
      { times: 1 },
    ),
  repeated: (page) =>
    page.route(/\/games\/\w+$/, async (route) => {
      await route.fetch();
      await route.fulfill({ response: await route.fetch() });
    }, { times: 1 }),
};

/** Makes the next move on this page, and waits for its answer. */
async function move(page, view, random, mishap) {
  const open = await page.locator("#fire [name=target]").evaluateAll((all) =>
    all.map((it) => it.value)
  );
  const ships = view.hider
    ? []
    : (await peek(site.kv, view.id, 1 - (view.side ?? 0))).filter((it) =>
      open.includes(it)
    );
  const cells = [
    ...new Set([
      pick(ships.length > 0 && random() < 0.7 ? ships : open, random),
      ...open,
    ]),
  ].slice(0, view.volley ?? 1);
  await MISHAPS[mishap](page);
  const before = await status(page);
  for (const name of cells) await cell(page, name).dispatchEvent("click");
  if (view.volley) await page.dispatchEvent("#volley", "click");
  if (mishap === "lost") await press(page, "Retry");
  await page.waitForFunction(
    ([before, name]) =>
      document.getElementById("status").textContent !== before &&
        !document.querySelector("[aria-busy], #status ~ button") ||
      document.querySelector(`#fire [value=${name}][aria-disabled]`),
    [before, cells[0]],
  );
}

for (const [name, begin] of Object.entries(GAMES)) {
  browserTest(
    `${name}: a page in parts equals a fresh one, through lost and repeated answers and a second tab`,
    async (open) => {
      const page = await routable(await open());
      const random = seededRandom(name);
      const { id, other } = await begin(page);
      const path = `/games/${id}`;
      const look = async () =>
        (await page.request.get(site.url + path, JSON_ONLY)).json();
      while ((await look()).status === "placing") {
        await post(page, `${path}/fleet`, { action: "ready" });
      }
      await visit(page, site.url + path);
      const tab = Object.assign(await page.context().newPage(), {
        scripted: true,
      });
      await visit(tab, site.url + path);
      const firstParts = [];
      page.on(
        "response",
        async (it) =>
          it.request().method() === "POST" &&
          firstParts.push((await it.json().catch(() => ({}))).parts?.[0]?.[0]),
      );
      for (
        let turn = 0, view;
        (view = await look()).status === "playing";
        turn++
      ) {
        if (turn === 14) await post(page, `${path}/resign`);
        else if (other && !view.yourTurn) {
          const { shots, fleet, size } = await other.ok(path);
          await other.fire(
            id,
            pick(
              openCells({ size, fleet, shipsMayTouch: false }, shots),
              random,
            ),
          );
        } else if (turn % 5 === 4) {
          await setHidden(tab, false);
          await eventually(async () =>
            assert.deepEqual(...await shownAndDrawn(tab))
          );
          await move(tab, view, random, "none");
        } else {
          await move(page, view, random, pick(Object.keys(MISHAPS), random));
          assert.deepEqual(...await shownAndDrawn(page));
          continue;
        }
        await setHidden(page, false);
        await eventually(
          async () => assert.deepEqual(...await shownAndDrawn(page)),
          50,
        );
      }
      // On one device the seas change places at every turn.
      if (name !== "one device") {
        assert.ok(
          firstParts.some((it) => it !== "game" && it !== undefined),
          "no answer was in parts",
        );
      }
    },
  );
}

browserTest("placing: a page in parts equals a fresh one", async (open) => {
  const page = await open();
  const { id } = await post(page, "/games", { ...SMALL, opponent: "friend" });
  await visit(page, `${site.url}/games/${id}?fleet`);
  for (const button of ["Shuffle", "Shuffle", "Ready"]) {
    await Promise.all([page.waitForResponse(/\/fleet/), press(page, button)]);
    await eventually(
      async () => assert.deepEqual(...await shownAndDrawn(page)),
      50,
    );
  }
});
