import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  animatedTest,
  cell,
  fire,
  gameId,
  knownGame,
  newGame,
  press,
  routable,
  seat,
  setHidden,
  settled,
  status,
  statusSays,
  typeCell,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { friendGame, KNOWN_FLEET, plant } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

const json = async (page, path) =>
  (await page.request.get(site.url + path, {
    headers: { accept: "application/json" },
  })).json();

/**
 * A double click whose second press comes both before the answer and after it.
 * None comes between, where a driven browser would press a page not yet drawn.
 */
async function pressTwice(page, locator) {
  const answered = () => sleep(400).then(() => settled(page));
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await answered();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await answered();
}

/** A shot's result, which comes second if the reply to it hit. */
const resultAt = (cell) =>
  new RegExp(
    `^(\\w+ at ${cell}|Your \\w+ is \\w+! (You missed|You hit ${cell}))`,
  );

for (const javaScriptEnabled of [false, true]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  animatedTest(
    `a button pressed twice acts once, and shows its result, ${mode}`,
    async (open) => {
      const page = await open({ javaScriptEnabled });
      const twice = (name) =>
        pressTwice(page, page.getByRole("button", { name }).first());
      await page.goto(`${site.url}/games?with=computer`);
      await twice("Start game");
      await twice("Ready");
      await statusSays(page, "Your turn");
      await pressTwice(page, cell(page, "C5"));
      await statusSays(page, resultAt("C5"));
      await typeCell(page, "d5", false);
      await twice("Fire");
      await statusSays(page, resultAt("D5"));
      assert.equal((await json(page, `/games/${gameId(page)}`)).guesses, 2);
      await page.goto(`${site.url}/games/${gameId(page)}/resign`);
      await twice("Yes, resign");
      await statusSays(page, "You resigned");
      await twice("Rematch");
      await statusSays(page, "Hide your fleet");
      assert.equal((await json(page, "/record")).games.length, 2);

      const { id, host, guest } = await friendGame(site.url);
      await guest.ok(`/games/${id}/resign`, {});
      await seat(site, page, host, id);
      await twice("Rematch");
      assert.equal((await guest.ok(`/games/${id}`)).rematch, "asked");
    },
  );

  animatedTest(
    `refused text does not run into the next, and Back shows the game, ${mode}`,
    async (open) => {
      const page = await knownGame(site, await open({ javaScriptEnabled }));
      await typeCell(page, "b7");
      await statusSays(page, "Miss at B7");
      for (
        const [text, answer] of [
          ["b7", "already a miss"],
          ["c4", "Miss at C4"],
          [
            "<b>",
            "Use A1",
          ],
        ]
      ) {
        await page.keyboard.type(text);
        await page.keyboard.press("Enter");
        await statusSays(page, answer);
        await settled(page);
        await page.locator("#typed:focus").waitFor();
      }
      const kept = javaScriptEnabled
        ? page.inputValue("#typed")
        : page.locator("label s").textContent();
      assert.equal(await kept, "<b>");
      await visit(page, `${site.url}/help`);
      await page.goBack();
      await page.reload();
      assert.equal(await page.locator("#fire [aria-disabled]").count(), 2);
    },
  );
}

animatedTest(
  "shots made offline are sent by themselves, and leaving first is warned of",
  async (open) => {
    const page = await knownGame(site, await open());
    await page.context().setOffline(true);
    for (const name of ["C5", "C6", "C7"]) await cell(page, name).click();
    await statusSays(page, "You're offline");
    const warned = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await warned).dismiss();
    await page.context().setOffline(false);
    await statusSays(page, "Miss at C7");
    assert.equal((await json(page, "/")).guesses, 3);
  },
);

animatedTest("Retry after a lost answer shows the result", async (open) => {
  const page = await knownGame(site, await routable(await open()));
  await page.route(
    /\/games\//,
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await cell(page, "A1").click();
  await press(page, "Retry");
  await statusSays(page, "Hit at A1");
});

animatedTest(
  "typing on the board fires at what was typed; a translated page goes on",
  async (open) => {
    const page = await knownGame(site, await open());
    await page.locator("#status").evaluate((status) => {
      const texts = document.createTreeWalker(status, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) found.push(texts.currentNode);
      for (const it of found) {
        it.replaceWith(
          Object.assign(document.createElement("font"), {
            textContent: "übersetzt",
          }),
        );
      }
    });
    await cell(page, "A1").focus();
    await page.keyboard.type("e5\n");
    await statusSays(page, "Miss at E5");
    assert.doesNotMatch(await status(page), /übersetzt/);
  },
);

animatedTest(
  "a silent stream is replaced, and a slow game's hidden page lets go and catches up",
  async (open) => {
    const { id, first, second } = await friendGame(site.url, { clock: 86_400 });
    const page = await open();
    await page.clock.install();
    await page.route(/events/, () => {}, { times: 1 });
    await seat(site, page, second, id);
    await first.fire(id, "A1");
    await page.clock.fastForward(26_000);
    await statusSays(page, "Your turn");

    const closed = page.waitForEvent(
      "requestfailed",
      (it) => it.url().includes("/events"),
    );
    await setHidden(page, true);
    await closed;
    await second.fire(id, "B2");
    await setHidden(page, false);
    await statusSays(page, /^\w+ at B2/);
  },
);

animatedTest(
  "a second tab catches up when shown, and finished tabs hold no connections",
  async (open) => {
    const page = await knownGame(site, await open());
    const other = Object.assign(await page.context().newPage(), {
      scripted: true,
    });
    await visit(other, site.url);
    await fire(page, "A1");
    await setHidden(other, false);
    await statusSays(other, "Hit at A1");

    for (let tab = 0; tab < 7; tab++) {
      const { id, invite } =
        await (await page.request.post(`${site.url}/games`, {
          form: { opponent: "friend" },
          headers: { accept: "application/json" },
        })).json();
      await (await fetch(site.url + invite, {
        method: "POST",
        redirect: "manual",
      })).text();
      await page.request.post(`${site.url}/games/${id}/resign`);
      await visit(
        Object.assign(await page.context().newPage(), { scripted: true }),
        `${site.url}/games/${id}`,
      );
    }
    await fire(page, "A2");
  },
);

animatedTest(
  "a ship dropped on another is refused and stays chosen; R works on any layout",
  async (open) => {
    const page = await open();
    await newGame(page, site.url, { opponent: "easy" });
    await plant(site.kv, gameId(page), KNOWN_FLEET, 0);
    await visit(page, page.url());
    await cell(page, "D9").dragTo(cell(page, "B2"));
    await statusSays(page, "the destroyer would overlap the submarine");
    assert.ok(await page.isChecked("[value=destroyer]"));
    await cell(page, "D9").dispatchEvent("keydown", { key: "к", code: "KeyR" });
    await statusSays(page, "D9 to D10");
  },
);

animatedTest(
  "a review's step that hangs or fails is not skipped",
  async (open) => {
    const page = await knownGame(site, await routable(await open()));
    for (const name of ["A1", "C5", "C6"]) await fire(page, name);
    await page.request.post(`${site.url}/games/${gameId(page)}/resign`);
    await page.clock.install();
    await visit(page, `${site.url}/games/${gameId(page)}/review?shot=1`);
    for (
      const [step, fail] of [[2, () => page.clock.fastForward(6000)], [
        3,
        (route) => route.abort(),
      ]]
    ) {
      await page.route(/shot=/, fail, { times: 1 });
      await page.keyboard.press("ArrowRight");
      await statusSays(page, "could not be loaded");
      await page.keyboard.press("ArrowRight");
      await statusSays(page, `Shot ${step} of 3`);
    }
  },
);

animatedTest(
  "the daily board is that of the browser's own date",
  async (open) => {
    for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
      const page = await open({ timezoneId });
      await visit(page, `${site.url}/daily`);
      const date = new Date().toLocaleDateString("en-GB", {
        dateStyle: "medium",
        timeZone: timezoneId,
      });
      await eventually(async () =>
        assert.ok((await page.locator("#status").textContent()).includes(date))
      );
    }
  },
);
