import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  fireUnseen,
  follow,
  followFromMore,
  gameId,
  newGame,
  press,
  settled,
  skipAhead,
  status,
  statusSays,
  violations,
  visit,
} from "@/tests/support/browser.ts";
import { peek, water } from "@/tests/support/player.ts";
import { startServerAt, useServer } from "@/tests/support/server.ts";

const site = useServer();
const NO_SCRIPT = { javaScriptEnabled: false };

async function ready(page) {
  if (await page.isVisible("#inviting")) {
    await follow(page, "Hide your fleet", "link");
  }
  await press(page, "Ready");
  await page.locator("#ready:enabled").waitFor({ state: "detached" });
  await settled(page);
}

/**
 * The winner hits every time. The first and last turns are played on the pages,
 * which are reloaded to spare the wait for those without script.
 */
async function playOut(winner, loser, kv, side) {
  const id = gameId(winner);
  const size = (await kv.get(["game", id])).value.terms.rules.size;
  const misses = await water(kv, id, side, size);
  const hasTurn = async (
    page,
  ) => (await visit(page, page.url()), /Your turn/.test(await status(page)));
  const hits = await peek(kv, id, 1 - side);
  for (const target of hits) {
    if (target !== hits[0] && target !== hits.at(-1)) {
      await fireUnseen(loser, misses.pop());
      await fireUnseen(winner, target);
      continue;
    }
    if (await hasTurn(loser)) await fire(loser, misses.pop());
    await statusSays(winner, "Your turn");
    await fire(winner, target);
  }
  await statusSays(winner, "You beat");
}

for (const javaScriptEnabled of [false, true]) {
  browserTest(
    `two players share a tablet, and Back shows no fleet, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({
        javaScriptEnabled,
        viewport: { width: 820, height: 1100 },
      });
      await newGame(page, site.url, {
        opponent: "local",
        rules: "skirmish",
        turns: "streak",
      });
      const hulls = () => page.locator(".board .hull").count();
      for (const name of ["Player 1", "Player 2"]) {
        assert.equal(await hulls(), 0);
        await follow(page, `I am ${name}`, "link");
        assert.equal(await hulls(), 4);
        await ready(page);
        for (const move of ["reload", "goBack", "goForward"]) {
          await page[move]();
          assert.equal(await hulls(), 0, move);
        }
      }
      await settled(page);
      const first = Number((await status(page)).match(/Player (\d), fire/)[1]) -
        1;
      await cell(page, (await water(site.kv, gameId(page), 1 - first, 8))[0])
        .click();
      await statusSays(page, `Player ${2 - first}, fire`);
      const hits = await peek(site.kv, gameId(page), first);
      await skipAhead(page, hits.slice(0, -2));
      for (const target of hits.slice(-2)) {
        await cell(page, target).click();
        await statusSays(page, new RegExp(`${target}:|wins`));
      }
      await statusSays(page, `Player ${2 - first} wins`);
    },
  );
}

browserTest(
  "a game begun on one device is finished on another, which is then signed out",
  async (open) => {
    const [phone, tablet] = [await open(), await open(NO_SCRIPT)];
    await visit(phone, site.url);
    await fire(phone, "A1");
    const id = gameId(phone);
    await followFromMore(phone, "Settings");
    await follow(phone, "Use on another device");
    await visit(tablet, await phone.inputValue("textarea"));
    await follow(tablet, "Yes, share everything");
    await visit(tablet, site.url);
    const [last, ...others] = (await peek(site.kv, id)).filter((it) =>
      it !== "A1"
    );
    await skipAhead(tablet, others, id);
    await fire(tablet, last);
    await statusSays(tablet, "Fleet sunk");
    await follow(phone, "You", "link");
    await phone.getByText("Fleet sunk in").waitFor();
    await follow(phone, "Settings", "link");
    assert.deepEqual(await violations(phone), []);
    await phone.getByRole("link", { name: "Sign out" }).last().click();
    await follow(phone, "Sign out");
    assert.equal((await tablet.goto(`${site.url}/games/${id}`)).status(), 404);
  },
);

browserTest(
  "Anyone pairs two visitors at a press, and they play to the end",
  async (open) => {
    const [first, second] = [await open(), await open(NO_SCRIPT)];
    await visit(first, site.url + "/games");
    await follow(first, "Anyone");
    await ready(first);
    await visit(second, site.url);
    await follow(second, "Anyone 1 waiting");
    await statusSays(first, /Captain .* still placing/);
    await ready(second);
    await playOut(first, second, site.kv, 0);
    await statusSays(second, "hits short");
  },
);

browserTest(
  "a clocked game is played out, with presence, a reaction and the running score",
  async (open) => {
    const [host, guest] = [await open(), await open(NO_SCRIPT)];
    await newGame(host, site.url, {
      opponent: "friend",
      rules: "skirmish",
      clock: "30",
    });
    await visit(guest, await host.inputValue("textarea"));
    await guest.getByText("30 seconds for each turn").waitFor();
    await follow(guest, "Join the game");
    await ready(guest);
    await ready(host);
    await guest.getByRole("timer").waitFor();
    assert.ok(await host.getByText("not connected").isHidden());
    const scripted = await open({
      storageState: await guest.context().storageState(),
    });
    await visit(scripted, guest.url());
    await scripted.click("#reactions");
    await press(scripted, "Good luck!");
    await statusSays(host, "“Good luck!”");
    await scripted.close();
    await host.getByText("not connected").waitFor();
    await playOut(host, guest, site.kv, 0);
    await follow(host, "Rematch");
    await visit(guest, guest.url());
    await follow(guest, "Accept the rematch");
    await guest.getByText("1 win").waitFor();
  },
);

browserTest(
  "an opponent who walks away, at any stage, keeps nobody waiting",
  async (open) => {
    let now = Date.now();
    await using server = await startServerAt(now);
    const pass = (seconds) => server.setClock(now += seconds * 1000);
    const stages = [
      {
        clock: "30",
        isBegun: false,
        left: 60,
        says: "ran out of time to place",
      },
      { clock: "30", isBegun: true, left: 30, says: "did not fire in time" },
      {
        clock: "",
        isBegun: false,
        left: 3 * 86_400,
        says: "Cancelled",
        button: "end the game",
      },
      {
        clock: "",
        isBegun: true,
        left: 3 * 86_400,
        says: "Victory",
        button: "claim the win",
        hasFired: true,
      },
    ];
    for (
      const [index, { clock, isBegun, hasFired, left, says, button }] of stages
        .entries()
    ) {
      const [page, leaver] = [
        await open(index % 3 ? {} : NO_SCRIPT),
        await open(),
      ];
      await newGame(page, server.url, { opponent: "friend", clock });
      const invite = await page.inputValue("textarea");
      await ready(page);
      await visit(leaver, invite);
      await follow(leaver, "Join the game");
      if (isBegun) await ready(leaver);
      if (hasFired) {
        for (const it of [page, leaver]) {
          await it.request.post(page.url(), { form: { target: "J10" } });
        }
      }
      await leaver.close();
      await visit(page, page.url());
      if (/Your turn/.test(await status(page))) await fire(page, "A1");
      const { deadline } = await (await page.request.get(page.url(), {
        headers: { accept: "application/json" },
      })).json();
      if (deadline) now = Date.parse(deadline) - (left + 2) * 1000;
      pass(deadline ? left : left + 600);
      await visit(page, page.url());
      if (button) await page.getByRole("button", { name: button }).click();
      await statusSays(page, says);
    }

    const alone = await open(NO_SCRIPT);
    await visit(alone, server.url + "/games");
    await follow(alone, "Anyone");
    pass(40);
    await follow(alone, "Computer");
    assert.match(await alone.locator("h1").textContent(), /vs Cadet/);
  },
);
