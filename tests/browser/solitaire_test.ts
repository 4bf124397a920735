import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  follow,
  press,
  statusSays,
  violations,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { startServer, useServer } from "@/tests/support/server.ts";

const site = useServer();
const PHONE = { viewport: { width: 375, height: 667 } };

// Its ships are on A1–A3, C1–D1, C5–C6, A5, F3 and F6; A1, C1 and F6 are given.
const PUZZLE = "/solitaire/easy-403102-312022-a1l-c1t-f6o";

const square = (page, name) => page.locator(`.board [aria-label^="${name},"]`);
const marksOf = (page, ...names) =>
  Promise.all(
    names.map(async (it) =>
      (await square(page, it).getAttribute("aria-label")).split(", ")[1]
    ),
  );

async function finishByHints(page) {
  await page.locator("#hint[type=button]").waitFor();
  while (await page.locator("#hint").count()) {
    await page.press("#hint", "Enter");
  }
  await statusSays(page, "Solved!");
}

browserTest(
  "taps, drags, numbers, keys and Undo need no request, and a reload loses nothing",
  async (open) => {
    const page = await open(PHONE);
    await visit(page, site.url + PUZZLE);
    await statusSays(page, "Tap its gold number");
    const requests = [];
    page.on(
      "request",
      (it) => it.resourceType() === "fetch" && requests.push(it.url()),
    );
    await page.getByRole("button", { name: "Row B" }).click();
    assert.deepEqual(await marksOf(page, "B1", "B6"), ["water", "water"]);
    const seen = [];
    for (let taps = 0; taps < 3; taps++) {
      await square(page, "E4").click();
      seen.push(...await marksOf(page, "E4"));
    }
    assert.deepEqual([seen[0], seen[2]], ["water", "blank"]);
    await square(page, "E1").dragTo(square(page, "E4"));
    assert.deepEqual(await marksOf(page, "E1", "E3", "E4", "E5"), [
      "water",
      "water",
      "water",
      "blank",
    ]);
    await page.reload();
    await page.getByRole("button", { name: "Undo" }).click();
    assert.deepEqual(await marksOf(page, "B1", "E1", "E4"), [
      "water",
      "blank",
      "blank",
    ]);

    await square(page, "E1").focus();
    for (const key of ["Enter", "Enter", "End"]) await page.keyboard.press(key);
    assert.match(
      await page.locator(":focus").getAttribute("aria-label"),
      /Row E: 1 of 0, too many/,
    );
    await page.click("#hint");
    await statusSays(page, /mistake.*E1/);
    await press(page, "Rub it out");
    assert.deepEqual([await violations(page), requests], [[], []]);

    for (const name of ["A2", "A3", "D1", "C5", "C6", "A5", "F3"]) {
      await square(page, name).dblclick();
    }
    await statusSays(page, /Solved! Time 0:\d\d. 1 hint/);
    assert.equal(await page.locator(".found").count(), 6);
    await eventually(async () =>
      assert.match(
        await (await page.request.get(site.url + PUZZLE)).text(),
        /1 hint\./,
      )
    );
    await follow(page, "A harder one", "link");
    assert.match(page.url(), /solitaire\/medium-/);
  },
);

browserTest(
  "without script, squares are ticked and checked, hints go on from them, and it prints on one sheet",
  async (open) => {
    const page = await open({ ...PHONE, javaScriptEnabled: false });
    await visit(page, `${site.url}/solitaire?level=expert`);
    assert.equal(
      new TextDecoder().decode(await page.pdf()).match(/\/Type \/Page\b/g)
        .length,
      1,
    );
    await visit(page, site.url + PUZZLE);
    for (const name of ["A2", "A3"]) await square(page, name).check();
    await follow(page, "Check");
    await statusSays(page, "Not solved yet");
    await follow(page, "Hint");
    await statusSays(page, /ship's end.*C1/);
    await follow(page, "Fill it in");
    assert.equal(await page.locator(".board :checked").count(), 3);
    for (const name of ["C5", "C6", "A5", "F3"]) {
      await square(page, name).check();
    }
    await follow(page, "Check");
    await statusSays(page, /Solved!.*1 hint/);
  },
);

browserTest(
  "with the server stopped, the site still plays, and the Solitaire counts when it is back",
  async (open) => {
    await using server = await startServer();
    const page = await open({ ...PHONE, serviceWorkers: "allow" });
    const kept = () =>
      page.evaluate(async () => {
        const names = await caches.keys();
        const requests = await (await caches.open(names[0])).keys();
        return {
          names,
          paths: requests.map(({ url }) => new URL(url).pathname),
        };
      });
    const isKept = (language) =>
      page.evaluate(async (language) => {
        const names = await caches.keys();
        return names.length === 1 && names[0].endsWith(language) &&
          await caches.match("/offline", { ignoreVary: true }) !== undefined;
      }, language);
    await visit(page, `${server.url}/solitaire?lang=de`);
    await eventually(async () => assert.ok(await isKept("de")));
    // Another language is copied by the same steps as another release.
    await visit(page, `${server.url}/record?lang=en`);
    await eventually(async () => assert.ok(await isKept("en-GB")));
    assert.deepEqual((await kept()).paths.filter((it) => !/\.\w+$/.test(it)), [
      "/offline",
    ]);

    await server.halt();
    await (await page.context().newCDPSession(page)).send(
      "Network.clearBrowserCache",
    );
    await page.goto(`${server.url}/record`);
    await follow(page, "Solo hunt", "link");
    await fire(page, "C3");
    await page.reload();
    await statusSays(page, "at C3");
    await page.goto(server.url);
    await follow(page, /Today.s Solitaire/, "link");
    await finishByHints(page);

    await server.start();
    await page.goto(`${server.url}/today`);
    await page.locator("#streak", { hasText: "1" }).waitFor();
    await page.getByText(/Time 0:\d\d. \d+ hints/).waitFor();
  },
);

browserTest(
  "a right click or a long press marks a ship at once, and Redo lasts until the next mark",
  async (open) => {
    const page = await open(PHONE);
    await visit(page, site.url + PUZZLE);
    await square(page, "F3").click({ button: "right" });
    await square(page, "A5").click({ delay: 700 });
    const marked = await marksOf(page, "F3", "A5");
    assert.match(marked.join(), /^(ship|boat)[^,]*,(ship|boat)/);
    await press(page, "Undo");
    await press(page, "Undo");
    assert.deepEqual(await marksOf(page, "F3", "A5"), ["blank", "blank"]);
    await press(page, "Redo");
    assert.deepEqual(await marksOf(page, "F3", "A5"), [marked[0], "blank"]);
    await page.keyboard.press("Control+Shift+z");
    assert.deepEqual(await marksOf(page, "F3", "A5"), marked);
    await press(page, "Undo");
    await square(page, "B1").click();
    await page.keyboard.press("Control+y");
    assert.deepEqual(await marksOf(page, "A5", "B1"), ["blank", "water"]);
  },
);

browserTest(
  "a newcomer is offered an easy one, whose lesson outlasts a stray tap and Undo",
  async (open) => {
    const page = await open(PHONE);
    await visit(page, `${site.url}/solitaire?level=expert`);
    await follow(page, "Try an easy one", "link");
    assert.match(page.url(), /solitaire\/easy-/);
    await visit(page, site.url + PUZZLE);
    await statusSays(page, "Tap its gold number");
    await square(page, "F3").click();
    await statusSays(page, "Tap its gold number");
    await press(page, "Undo");
    await statusSays(page, "Tap its gold number");
    await finishByHints(page);
    await eventually(async () => {
      const you = await page.request.get(`${site.url}/record`);
      return (await you.text()).includes("Solitaire wins");
    });
    await visit(page, `${site.url}/solitaire?level=expert`);
    assert.equal(await page.getByText("Try an easy one").count(), 0);
  },
);

browserTest(
  "the largest puzzle prints on one sheet either way up",
  async (open) => {
    const page = await open({ locale: "de" });
    await visit(page, `${site.url}/solitaire?level=expert`);
    for (const landscape of [false, true]) {
      const pdf = String(
        await page.pdf({
          format: "A4",
          landscape,
          margin: { top: "1cm", bottom: "1cm" },
        }),
      );
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
    }
  },
);

browserTest(
  "a long press that goes on into a drag marks a whole ship",
  async (open) => {
    const page = await open(PHONE);
    await visit(page, site.url + PUZZLE);
    await square(page, "C5").hover();
    await page.mouse.down();
    await eventually(async () =>
      assert.match((await marksOf(page, "C5"))[0], /^(ship|boat)/)
    );
    await square(page, "C6").hover();
    await page.mouse.up();
    assert.doesNotMatch(
      (await marksOf(page, "C5", "C6")).join(),
      /water|blank/,
    );
    await press(page, "Undo");
    assert.deepEqual(await marksOf(page, "C5", "C6"), ["blank", "blank"]);
  },
);
