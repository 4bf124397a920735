import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  follow,
  gameId,
  settled,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { peek, Player, water } from "@/tests/support/player.ts";
import { startServer } from "@/tests/support/server.ts";

const PHONE = { viewport: { width: 375, height: 667 } };

browserTest(
  "a host and five phones, one without script and one late, play two rounds through a restart",
  async (open) => {
    await using server = await startServer();
    using kv = await Deno.openKv(server.db);
    const host = await open();
    await visit(host, `${server.url}/games`);
    await follow(host, "Group", "link");
    await follow(host, "Open a room");
    const code = await host.textContent("#code");
    const join = async (name, options) => {
      const phone = await open({ ...PHONE, ...options });
      await visit(phone, `${server.url}/c`);
      await phone.fill("[name=code]", code);
      await follow(phone, "Open");
      await phone.fill("[name=name]", name);
      await follow(phone, "Join");
      return phone;
    };
    const atBoard = async (phone) => {
      await phone.waitForURL(/\/games\//);
      await settled(phone);
    };
    /** All but the last shot go by JSON, to save time. */
    const sink = async (phone, misses, size) => {
      const id = gameId(phone);
      const targets = [
        ...(await water(kv, id, 1, size)).slice(0, misses),
        ...await peek(kv, id),
      ];
      for (const target of targets.slice(0, -1)) {
        await phone.request.post(phone.url(), {
          form: { target },
          maxRedirects: 0,
        });
      }
      await cell(phone, targets.at(-1)).click();
    };
    const phones = [
      await join("Ann"),
      await join("Ben"),
      await join("Cat"),
      await join("Dan", { javaScriptEnabled: false }),
    ];
    await statusSays(host, "4 players have joined");
    await follow(host, "Start");
    await Promise.all(phones.map(atBoard));
    phones.push(await join("Eve"));
    const [ann, ben, cat, dan, eve] = phones;

    await fire(eve, (await peek(kv, gameId(eve)))[0]);
    await host.locator("#race li", { hasText: /Eve.*1 hit, 1 shot/ }).waitFor();
    await server.halt();
    await server.start();
    for (const [at, phone] of [ann, ben, cat, dan].entries()) {
      await sink(phone, at);
    }
    await statusSays(host, "4 of 5 have finished");
    await follow(dan, "See the race", "link");
    await follow(host, "End the round", "link");
    await follow(host, "End the round");
    await statusSays(host, "Ann wins round 1");
    await Promise.all([
      statusSays(ann, /Ann wins round 1.*place 1 of 5/),
      statusSays(dan, /Ann wins round 1.*place 4 of 5/),
      statusSays(eve, "place 5 of 5"),
    ]);

    await host.selectOption("[name=rules]", "little");
    await follow(host, "Next round");
    await Promise.all(phones.map(atBoard));
    const address = host.url();
    await host.goto("about:blank");
    for (const [at, phone] of [eve, dan, cat, ann].entries()) {
      await sink(phone, at, 6);
    }
    await ben.reload();
    await settled(ben);
    await sink(ben, 0, 6);
    await statusSays(cat, "place 4 of 5");
    await visit(host, address);
    await statusSays(host, "Round 2 is a tie");
    await follow(host, "Overall", "link");
    assert.deepEqual(
      (await host.locator("#finale [role=region] tbody tr").allInnerTexts())
        .map((it) => it.split(/\s+/).join(" ").trim()),
      ["1 Ben 9", "2 Eve 6", "2 Ann 6", "4 Dan 5", "4 Cat 5"],
    );
  },
);

browserTest(
  "the big screen fits forty players without scrolling, in the lobby, the race and the finale",
  async (open) => {
    await using server = await startServer();
    const page = await open();
    await visit(page, `${server.url}/games`);
    await follow(page, "Group", "link");
    await follow(page, "Open a room");
    const room = new URL(page.url()).pathname;
    const players = Array.from({ length: 40 }, () => new Player(server.url));
    for (const it of players) await it.ok(room, {});
    const requireFit = async () => {
      for (const [width, height] of [[1024, 768], [1366, 650], [1920, 1080]]) {
        await page.setViewportSize({ width, height });
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollHeight),
          height,
        );
      }
    };
    await statusSays(page, "40 players");
    await requireFit();
    await follow(page, "Start");
    for (const it of players) await it.fire((await it.ok(room)).game, "A1");
    await requireFit();
    await follow(page, "End the round", "link");
    await follow(page, "End the round");
    await requireFit();
    for (const view of ["Overall", "The fleet"]) {
      await follow(page, view, "link");
      await requireFit();
    }
  },
);

browserTest(
  "a room that has gone leaves no names on its screens",
  async (open) => {
    await using server = await startServer();
    const host = new Player(server.url);
    const { room } = await host.ok("/rooms", {});
    const page = await open();
    await visit(page, server.url + room);
    await page.fill("[name=name]", "Ann");
    await follow(page, "Join");
    await page.locator(".roster").getByText("Ann").waitFor();
    await host.ok("/record/erase", {});
    await statusSays(page, "No room has that code");
    assert.equal(await page.isVisible(".roster"), false);
  },
);
