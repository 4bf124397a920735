import assert from "node:assert/strict";
import {
  animatedTest,
  cell,
  fire,
  fireUnseen,
  follow,
  followFromMore,
  gameId,
  newGame,
  press,
  skipAhead,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { KNOWN_FLEET, peek, plant, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

async function placing(page) {
  await newGame(page, site.url, { opponent: "easy" });
  await plant(site.kv, gameId(page), KNOWN_FLEET, 0);
  await visit(page, page.url());
  return page;
}

async function centre(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const javaScriptEnabled of [false, true]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  animatedTest(
    `a whole duel against the computer, and a rematch, ${mode}`,
    async (open) => {
      const page = await open({
        javaScriptEnabled,
        viewport: { width: 320, height: 568 },
      });
      await newGame(page, site.url, { opponent: "easy" });
      await press(page, "Ready");
      await statusSays(page, "Your turn");
      const [first, ...rest] = await peek(site.kv, gameId(page));
      await fire(page, first);
      await statusSays(page, /Cadet (missed|hit|sank)/);
      await skipAhead(page, rest.slice(0, -2));
      for (const target of rest.slice(-2)) await fire(page, target);
      await statusSays(page, "You beat the Cadet");
      await follow(page, "Rematch");
      await statusSays(page, "Hide your fleet");
    },
  );

  animatedTest(`ships are moved by the form, ${mode}`, async (open) => {
    const page = await placing(await open({ javaScriptEnabled }));
    await page.click("#typing");
    await page.check("[value=destroyer]");
    await cell(page, "F5").click();
    await statusSays(page, "Your destroyer is at F5 to G5.");
    await press(page, "Rotate");
    await statusSays(page, "F5 to F6.");
    await page.selectOption("select", "down");
    await page.fill("#at", "g1");
    await page.press("#at", "Enter");
    await statusSays(
      page,
      "At G1 down, the destroyer would overlap the battleship.",
    );

    await press(page, "Shuffle");
    await statusSays(page, "shuffled");
    await page.locator(".board button:not([data-ship])").first().click();
    await statusSays(page, "destroyer");
    assert.equal(await page.locator(".board .hull").count(), 5);
    assert.equal(await page.locator(".board button[data-ship]").count(), 17);
  });
}

animatedTest(
  "ships are dragged by mouse, and moved and rotated by keys",
  async (open) => {
    const page = await placing(await open());
    await cell(page, "E9").dragTo(cell(page, "F6"));
    await statusSays(page, "Your destroyer is at E6 to F6.");
    await cell(page, "A1").focus();
    for (
      const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"]
    ) await page.keyboard.press(key);
    await statusSays(page, "Your cruiser is at D1 to D3.");
    await page.keyboard.press("r");
    await statusSays(page, "Your cruiser is at D1 to F1.");
  },
);

animatedTest("ships are placed and rotated by touch alone", async (open) => {
  const page = await placing(
    await open({
      hasTouch: true,
      isMobile: true,
      viewport: { width: 375, height: 700 },
    }),
  );
  await cell(page, "D9").tap();
  await cell(page, "D9").tap();
  await statusSays(page, "Your destroyer is at D9 to D10.");
  await cell(page, "F7").tap();
  await statusSays(page, "F7 to F8.");

  const screen = await page.context().newCDPSession(page);
  for (
    const [type, name] of [["touchStart", "B2"], ["touchMove", "C3"], [
      "touchMove",
      "D5",
    ], ["touchEnd"]]
  ) {
    const touchPoints = name ? [await centre(page, name)] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await statusSays(page, "Your submarine is at D4 to D6.");
});

animatedTest(
  "two browsers, one without JavaScript, duel across a server restart",
  async (open) => {
    const [host, guest] = [
      await open(),
      await open({ javaScriptEnabled: false }),
    ];
    await newGame(host, site.url, { opponent: "friend", rules: "skirmish" });
    await visit(guest, await host.getByLabel("Invitation link").inputValue());
    await follow(guest, "Join the game");
    await statusSays(host, "has joined");
    await press(host, "Ready");
    await statusSays(host, "Your fleet is ready");
    await follow(guest, "Ready");

    const id = gameId(host);
    const [hits, misses] = [
      await peek(site.kv, id),
      await water(site.kv, id, 0, 8),
    ];
    if (/Your turn/.test(await status(guest))) await fire(guest, misses.pop());
    for (const [turn, target] of hits.entries()) {
      if (turn > 2 && turn < hits.length - 1) {
        await fireUnseen(host, target);
        await fireUnseen(guest, misses.pop());
        continue;
      }
      await statusSays(host, "Your turn");
      assert.match(await host.title(), /Your turn/);
      await fire(host, target);
      assert.doesNotMatch(await host.title(), /Your turn/);
      if (turn === 1) {
        await site.server.halt();
        await site.server.start();
      }
      if (turn === hits.length - 1) await guest.reload();
      else await follow(guest, "Check for their move", "link");
      assert.match(
        await status(guest),
        new RegExp(` (hit|sank) your \\w+ at ${target}`),
      );
      if (turn < hits.length - 1) await fire(guest, misses.pop());
    }
    assert.match(await status(host), /You beat/);
    assert.match(await status(guest), /hits short/);
    assert.equal(await guest.locator(".board td:has(.hull)").count(), 8);

    await follow(guest, "Turn automatic refresh on", "link");
    await follow(guest, "Rematch");
    await statusSays(host, "offers a rematch");
    await follow(host, "Accept the rematch");
    await statusSays(guest, "You have both agreed");
    await follow(guest, "Go to the rematch", "link");
    assert.equal(gameId(guest), gameId(host));
    await followFromMore(guest, "Cancel game");
    await follow(guest, "Yes, cancel");
    await statusSays(host, "cancelled the game");
  },
);

animatedTest(
  "automatic refresh can be turned off while live updates work",
  async (open) => {
    const page = await open();
    await newGame(page, site.url, { opponent: "friend" });
    await page.request.post(`${page.url()}/fleet`, {
      form: { action: "ready" },
    });
    await visit(page, `${page.url()}?refresh=on`);
    await page.evaluate(() =>
      new Promise((resolve) =>
        new EventSource(`${location.pathname}/events`).onmessage = () =>
          resolve()
      )
    );
    await follow(page, "Turn automatic refresh off", "link");
    assert.doesNotMatch(page.url(), /refresh/);
  },
);
