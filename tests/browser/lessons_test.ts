// Both lessons, followed from the page for teachers with a class of 28.

import assert from "node:assert/strict";
import { mean } from "@/tests/bench/statistics.ts";
import {
  browserTest,
  cell,
  follow,
  gameId,
  settled,
  status,
  statusSays,
  typeCell,
  violations,
  visit,
} from "@/tests/support/browser.ts";
import { peek, Player, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

async function openStep(page, lesson, step) {
  await visit(page, `${site.url}/teachers`);
  const item = page.locator(`#${lesson} li`).nth(step - 1);
  const text = await item.locator("p").textContent();
  await Promise.all([
    page.waitForEvent("load"),
    item.locator(".button").last().click(),
  ]);
  await settled(page);
  return text;
}

async function joinClass(page, count) {
  const room = new URL(page.url()).pathname;
  const pupils = Array.from({ length: count }, () => new Player(site.url));
  for (const it of pupils) await it.ok(room, {});
  await statusSays(page, "have joined");
  return { room, pupils };
}

/** Every pupil sinks the fleet, the first with no miss. Gives their mean. */
async function playRound({ room, pupils }, size, missesOf) {
  const scores = await Promise.all(pupils.map(async (pupil, at) => {
    const { game } = await pupil.ok(room);
    const misses = (await water(site.kv, game, 1, size)).slice(
      0,
      at && missesOf(at),
    );
    return (await pupil.fire(game, ...misses, ...await peek(site.kv, game)))
      .guesses;
  }));
  return mean(scores).toFixed(1);
}

async function requireFit(page) {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollHeight),
    page.viewportSize().height,
  );
}

browserTest(
  "the lesson on coordinates: pairs are typed, a wanderer is called, a latecomer greeted, and one winner named",
  async (open) => {
    const host = await open({ viewport: { width: 1024, height: 768 } });
    await openStep(host, "coordinates", 3);
    await statusSays(host, "Open a room first");
    await openStep(host, "coordinates", 1);
    const demonstration = gameId(host);
    for (
      const [typed, says] of [
        ["1,1", "(1, 1)"],
        ["(3, 4)", "(3, 4)"],
        ["B2", "such as 3, 4"],
        ["7 1", "1 to 6"],
        ["6;6", "(6, 6)"],
        ["3 4", "(3, 4) was already"],
      ]
    ) {
      await typeCell(host, typed);
      await statusSays(host, says);
    }
    const { shots } =
      await (await host.request.get(`${site.url}/games/${demonstration}`, {
        headers: { accept: "application/json" },
      })).json();
    assert.deepEqual(shots.map(({ cell }) => cell), ["F1", "C3", "A6"]);
    assert.deepEqual(await violations(host), []);
    assert.equal(
      (await host.locator(".board th").first().boundingBox()).width,
      24,
    );

    await openStep(host, "coordinates", 2);
    const group = await joinClass(host, 27);
    const phone = await open({ viewport: { width: 320, height: 568 } });
    await visit(phone, host.url());
    await follow(phone, "Join");
    await visit(phone, `${site.url}/puzzles`);
    await follow(host, "Start");
    await follow(phone, "The round has started", "link");
    await typeCell(phone, "2, 5");
    await statusSays(phone, "(2, 5)");
    await playRound(group, 6, (at) => 1 + at % 3);
    await statusSays(host, "27 of 28");
    // Whoever is still racing has a lane, however many have finished.
    assert.equal(await host.locator("#race li:not([data-end])").count(), 1);
    await requireFit(host);
    await follow(host, "End the round", "link");
    await follow(host, "End the round");
    const winner = (await status(host)).match(/.* wins round 1/)[0];
    await statusSays(phone, new RegExp(`${winner}.*place 28 of 28`));

    assert.match(
      await host.textContent("#histograms"),
      /only 27 of 28 finished/,
    );
    const late = await open({ javaScriptEnabled: false });
    await visit(late, site.url + group.room);
    await late.fill("[name=name]", "Zoe");
    await follow(late, "Join");
    await statusSays(late, "You're in");
    await host.locator("#newcomers", { hasText: "Zoe" }).waitFor();

    await openStep(host, "coordinates", 3);
    await follow(phone, "The fleet", "link");
    const squares = (page) =>
      page.locator(".board [role=img]").evaluateAll((all) =>
        all.map((it) => it.ariaLabel)
      );
    assert.deepEqual(await squares(phone), await squares(host));
    assert.match((await squares(host))[0], /^\(1, 6\)/);
    await visit(host, `${site.url}/teachers`);
    assert.deepEqual(
      await host.locator("#coordinates li").nth(1).locator(".button")
        .allTextContents(),
      [
        `Back to the room · ${group.room.split("/").at(-1)}`,
        "Open another room",
      ],
    );
    await openStep(host, "coordinates", 4);
    await follow(host, "Finish", "link");
    await follow(host, "Show the winner");
    for (const it of [host, phone]) {
      await statusSays(it, winner.replace("round 1", "overall"));
    }
    await requireFit(host);
    assert.equal((await group.pupils[0].ok(group.room)).finished, true);
    assert.equal(
      await new Player(site.url).refusal(group.room, {}),
      "409 game_over",
    );
  },
);

browserTest(
  "the lesson on probability: every number that it gives is on its screen",
  async (open) => {
    const host = await open({ viewport: { width: 1920, height: 1080 } });
    await openStep(host, "probability", 1);
    const group = await joinClass(host, 28);
    await follow(host, "Start");
    const means = [await playRound(group, 10, (at) => 5 + at % 9)];
    const shown = (...names) =>
      Promise.all(names.map((it) => cell(host, it).textContent()));
    const ways = async () => (await status(host)).match(/(\d+) ways/)[1];

    const counting = await openStep(host, "probability", 2);
    assert.deepEqual(
      [await ways(), ...await shown("A1", "E5")],
      counting.match(/\d+/g),
    );
    const afterMiss = await openStep(host, "probability", 3);
    assert.deepEqual([await ways()], afterMiss.match(/\d+/g));
    const wholeFleet = await openStep(host, "probability", 4);
    assert.deepEqual(await shown("A1", "E5"), wholeFleet.match(/\d+/g));

    await openStep(host, "probability", 5);
    await follow(host, "Next round");
    means.push(await playRound(group, 10, (at) => 1 + at % 4));
    await statusSays(host, "wins round 2");
    assert.deepEqual(
      (await host.textContent("#histograms")).match(/(?<=mean )[\d.]+/g),
      means,
    );
    await requireFit(host);
  },
);

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `the odds are marked by tapping, and live in the address, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const page = await open({
        viewport: { width: 375, height: 667 },
        javaScriptEnabled,
      });
      await visit(page, `${site.url}/odds?rules=custom&size=6&ships=3,2`);
      const mark = async (tool, name, address) => {
        await page.getByRole("radio", { name: tool }).check();
        await cell(page, name).click();
        await page.waitForURL(address);
      };
      await mark("Miss", "A1", /miss=A1/);
      await mark("Hit", "C2", /hit=C2/);
      await mark("Sunk", "C3", /miss=A1&sunk=C2-C3/);
      await cell(page, "F6").click();
      await statusSays(page, "F6 has length 1");
      await mark("Clear", "C3", /miss=A1&hit=C2/);
      if (javaScriptEnabled) {
        await follow(page, "Undo", "link");
        assert.match(page.url(), /miss=A1&sunk=C2-C3/);
      }
      await page.reload();
      await statusSays(page, "ways to hide");
    },
  );
}
