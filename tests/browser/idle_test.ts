import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  status,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { friendGame, Player } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

/** A player's page with a clock that the test moves, and a count of its open streams. */
async function pageOf(open, player, path) {
  const page = await open();
  await page.clock.install();
  await page.addInitScript(() => {
    const streams = globalThis.streams = [];
    globalThis.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        streams.push(this);
      }
    };
  });
  await page.context().addCookies(
    [player.cookie, player.otherCookies].filter(Boolean).map((cookie) => {
      const [name, value] = cookie.split("=");
      return { name, value, url: site.url };
    }),
  );
  await visit(page, site.url + path);
  const hasStreams = (count) =>
    eventually(async () =>
      assert.equal(
        await page.evaluate(() =>
          globalThis.streams.filter((it) => it.readyState !== it.CLOSED).length
        ),
        count,
      )
    );
  await hasStreams(1);
  return Object.assign(page, { hasStreams });
}

browserTest(
  "a page pauses after ten idle minutes and not nine, and catches up when it is touched",
  async (open) => {
    const { id, first, second } = await friendGame(site.url);
    const page = await pageOf(open, second, `/games/${id}`);
    await page.clock.fastForward("09:00");
    assert.doesNotMatch(await status(page), /paused/);
    await page.clock.fastForward("01:05");
    await statusSays(page, "Updates are paused");
    await page.hasStreams(0);
    await first.fire(id, "A1");
    await cell(page, "E5").click({ force: true });
    await statusSays(page, "Your turn");
    await page.hasStreams(1);
    await cell(page, "F6").click();
    await statusSays(page, "F6");
    assert.deepEqual(
      (await second.ok(`/games/${id}`)).shots.map((it) => it.cell),
      ["F6"],
      "the touch that woke the page did not fire",
    );
  },
);

browserTest(
  "a running quick clock and a room's big screen are not idle, and a pupil's page is",
  async (open) => {
    const { id, second } = await friendGame(site.url, { clock: 600 });
    const [host, pupil] = [new Player(site.url), new Player(site.url)];
    const { room } = await host.ok("/rooms", {});
    await pupil.ok(room, {});
    pupil.otherCookies = `battleship-room=${room.split("/").at(-1)}`;
    for (
      const [player, path, streams] of [
        [second, `/games/${id}`, 1],
        [host, room, 1],
        [pupil, room, 0],
        [pupil, "/help", 0],
      ]
    ) {
      const page = await pageOf(open, player, path);
      await page.clock.fastForward("11:00");
      await page.hasStreams(streams);
      assert.equal(
        await page.getByText("Updates are paused.").locator("visible=true")
          .count(),
        1 - streams,
        path,
      );
      await page.close();
    }
  },
);
