import assert from "node:assert/strict";
import {
  animatedTest,
  cell,
  fire,
  follow,
  gameId,
  knownGame,
  newGame,
  openMore,
  press,
  seat,
  statusSays,
  switchSound,
  takeHint,
  typeCell,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { friendGame, peek, Player, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();
const size = (width, height) => ({ viewport: { width, height } });
const seaBox = (page) => page.locator(".sea").first().boundingBox();

function assertInView({ x, y, width, height }, page, what) {
  const screen = page.viewportSize();
  assert.ok(
    x >= 0 && y >= 0 && x + width <= screen.width &&
      y + height <= screen.height,
    what,
  );
}

async function duel(page, rules = "classic") {
  await newGame(page, site.url, { opponent: "easy", rules });
  await press(page, "Ready");
  await statusSays(page, "Your turn");
}

for (const [width, height] of [[375, 667], [1280, 720]]) {
  animatedTest(
    `at ${width}×${height} a duel needs no scrolling, and its ending is in view and clear of the sea`,
    async (open) => {
      for (const rules of ["classic", "sea-battle"]) {
        const page = await open(size(width, height));
        await duel(page, rules);
        const sea = await seaBox(page);
        for (const target of await peek(site.kv, gameId(page))) {
          assert.ok(
            await page.evaluate(() => document.documentElement.scrollHeight) <=
              height,
          );
          await fire(page, target);
        }
        assert.deepEqual(await seaBox(page), sea);
        const card = await page.locator("#ending").boundingBox();
        assertInView(card, page, "the card");
        assert.ok(card.y >= sea.y + sea.height || card.x >= sea.x + sea.width);
        await follow(page, "Take on the Bosun");
        assert.match(
          await page.locator("h1").textContent(),
          /vs Bosun/,
        );
      }
    },
  );
}

animatedTest(
  "without script, one's own waters enlarge and shots still play; reduced motion stills them",
  async (open) => {
    const page = await open({ ...size(375, 667), javaScriptEnabled: false });
    await duel(page);
    await fire(page, "E5");
    const delays = () =>
      page.evaluate(() =>
        document.getAnimations().map((
          it,
        ) => [it.animationName, it.effect.getTiming().delay])
      );
    assert.ok(
      (await delays()).filter(([name, delay]) =>
        /ripple|shockwave/.test(name) && delay === 0
      ).length >= 2,
      "both shots land at once",
    );
    const widths = [];
    for (let presses = 0; presses < 3; presses++) {
      widths.push(
        Math.round((await page.locator(".own .sea").boundingBox()).width),
      );
      await page.click(".inset label");
    }
    assert.deepEqual(widths, [188, 351, 188]);
    await page.click(".inset label");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await fire(page, "E6");
    assert.deepEqual(await delays(), []);
  },
);

animatedTest(
  "sound waits for a press, a hit buzzes, and the mute is remembered",
  async (open) => {
    const page = await open();
    await page.addInitScript(() => {
      const heard = globalThis.heard = { contexts: 0, notes: 0, buzzes: 0 };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        heard.notes++;
        start.call(this, at);
      };
      globalThis.AudioContext = new Proxy(AudioContext, {
        construct: (Real) => (heard.contexts++, new Real()),
      });
      navigator.vibrate = () => heard.buzzes++;
    });
    const heard = () => page.evaluate(() => globalThis.heard);
    await knownGame(site, page);
    assert.equal((await heard()).contexts, 0);
    for (const name of ["C5", "A1"]) await fire(page, name);
    await eventually(async () => assert.equal((await heard()).buzzes, 1));
    assert.ok((await heard()).notes > 0);
    await Promise.all([page.waitForResponse("**/sound"), switchSound(page)]);
    await visit(page, page.url());
    await openMore(page);
    await page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
    await page.click("#more");
    for (const name of ["A2", "C6"]) await fire(page, name);
    assert.deepEqual(await heard(), { contexts: 0, notes: 0, buzzes: 0 });
  },
);

animatedTest(
  "the doors start a duel in one press, under the board's rules, against the next to beat",
  async (open) => {
    const page = await open({ ...size(375, 667), javaScriptEnabled: false });
    await page.goto(`${site.url}/games?with=computer`);
    assertInView(await page.locator("#start").boundingBox(), page, "Start");
    await duel(page);
    for (const target of await peek(site.kv, gameId(page))) {
      await page.request.post(page.url(), { form: { target } });
    }
    for (
      const [door, name] of [["Friend", "a friend"], ["Computer", "Cadet"]]
    ) {
      await visit(page, `${site.url}/?rules=skirmish`);
      if (door === "Friend") await follow(page, door, "link");
      await follow(page, door === "Friend" ? "Invite a friend" : door);
      assert.equal(
        await page.locator("h1").textContent(),
        `Skirmish vs ${name}`,
      );
    }
    await visit(page, `${site.url}/record`);
    assert.deepEqual(
      (await page.locator(".ladder li").allTextContents()).map((it) =>
        it.trim()
      ),
      ["Cadet beaten", "Bosun", "Lieutenant", "Commodore", "Admiral"],
    );
  },
);

animatedTest(
  "games that wait show on the front page and as a badge, until they are seen to",
  async (open) => {
    const { id, first, second } = await friendGame(site.url);
    const page = await open();
    await seat(site, page, second, id);
    const waits = async () => {
      await visit(page, `${site.url}/help`);
      const badge = await page.locator("#badge").allTextContents();
      await visit(page, site.url);
      return [
        ...badge,
        ...await page.locator("#waiting-games b").allTextContents(),
      ];
    };
    assert.deepEqual(await waits(), []);
    await first.fire(id, "A1");
    assert.deepEqual(await waits(), ["1", "Your turn"]);
    await second.fire(id, "A1");
    assert.deepEqual(await waits(), []);
    for (
      const [action, text] of [["resign", "See the result"], [
        "rematch",
        "Rematch offered",
      ]]
    ) {
      await first.ok(`/games/${id}/${action}`, {});
      assert.deepEqual(await waits(), ["1", text]);
      await follow(page, text, "link");
      assert.deepEqual(await waits(), []);
    }
  },
);

animatedTest("the board never moves under a finger", async (open) => {
  const page = await knownGame(site, await open(size(320, 568)));
  const onPage = async () =>
    (await seaBox(page)).y + await page.evaluate(() => scrollY);
  const top = await onPage();
  await takeHint(page);
  await statusSays(page, "chance of a hit");
  assert.equal(await onPage(), top);
  await page.context().setOffline(true);
  await cell(page, "A1").click();
  await statusSays(page, "You're offline");
  assert.equal(await onPage(), top);
  await page.context().setOffline(false);
  await statusSays(page, "A1");

  await newGame(page, site.url, { opponent: "friend" });
  const invite = await page.inputValue("textarea");
  await follow(page, "Hide your fleet", "link");
  const inviting = await onPage();
  await new Player("").ok(invite, {});
  await statusSays(page, "has joined");
  assert.equal(await onPage(), inviting);
});

animatedTest(
  "the board is in its place before the rest arrives",
  async (open) => {
    for (const screen of [size(320, 568), size(1280, 720)]) {
      const page = await open({ ...screen, javaScriptEnabled: false });
      for (const start of [() => visit(page, site.url), () => duel(page)]) {
        await start();
        const whole = await seaBox(page);
        const html = await page.content();
        const body = html.slice(0, html.indexOf("</table>"));
        await page.route(
          page.url(),
          (route) => route.fulfill({ contentType: "text/html", body }),
          { times: 1 },
        );
        await page.reload();
        assert.deepEqual(await seaBox(page), whole);
      }
    }
  },
);

for (const javaScriptEnabled of [false, true]) {
  animatedTest(
    `the status stays in view on a small screen, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({ ...size(568, 280), javaScriptEnabled });
      await duel(page);
      await fire(page, (await water(site.kv, gameId(page))).at(-1));
      assertInView(
        await page.locator("#status").boundingBox(),
        page,
        "after a shot on the last row",
      );
      await page.setViewportSize({ width: 320, height: 480 });
      await newGame(page, site.url, { opponent: "easy" });
      await typeCell(page, "Z1");
      await statusSays(page, "no row Z");
      assertInView(
        await page.locator("#status").boundingBox(),
        page,
        "after a refused move",
      );
    },
  );
}

animatedTest(
  "the site can be installed, and the light theme forbids forced darkening",
  async (open) => {
    const page = await open({ colorScheme: "light" });
    await visit(page, site.url);
    const { errors, data } = await (await page.context().newCDPSession(page))
      .send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await (await page.request.get(site.url + src)).body();
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.equal(
      await page.evaluate(() =>
        getComputedStyle(document.documentElement).colorScheme
      ),
      "light only",
    );
  },
);

animatedTest(
  "pointing at a cell lights its row and its column",
  async (open) => {
    const page = await open();
    await visit(page, site.url);
    await cell(page, "C10").hover();
    const lit = await page.locator(".board th").evaluateAll((labels) => {
      const plain = getComputedStyle(labels[0]).color;
      return labels.filter((it) => getComputedStyle(it).color !== plain).map((
        it,
      ) => it.textContent);
    });
    assert.deepEqual(lit, ["10", "C"]);
  },
);
