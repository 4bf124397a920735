import assert from "node:assert/strict";
import {
  browserTest,
  fire,
  follow,
  followFromMore,
  gameId,
  press,
  seat,
  skipAhead,
  statusSays,
  visit,
} from "@/tests/support/browser.ts";
import {
  friendGame,
  KNOWN_FLEET,
  peek,
  plant,
  water,
} from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

for (const javaScriptEnabled of [false, true]) {
  const mode = `JavaScript ${javaScriptEnabled ? "on" : "off"}`;

  browserTest(
    `a duel is watched live, then replayed and reviewed by a stranger, ${mode}`,
    async (open) => {
      const { id, first, second, firstSeat } = await friendGame(site.url);
      const [player, watcher] = [
        await open({ javaScriptEnabled }),
        await open({ javaScriptEnabled }),
      ];
      await seat(site, player, first, id);
      await followFromMore(player, "Let others watch");
      await follow(player, "Make a link");
      await visit(watcher, await player.inputValue("textarea"));
      if (!javaScriptEnabled) {
        await follow(watcher, "Turn automatic refresh on", "link");
      }
      const [hit] = await peek(site.kv, id, 1 - firstSeat);
      await first.fire(id, hit);
      await statusSays(watcher, `${hit} hit`);
      assert.equal(await watcher.locator(".board .hull").count(), 0);
      await second.fire(id, (await water(site.kv, id, firstSeat))[0]);
      await second.ok(`/games/${id}/resign`, {});
      await statusSays(watcher, "resigned");
      assert.equal(await watcher.locator(".board .hull").count(), 10);

      await watcher.click("#back");
      await statusSays(watcher, "Shot 1 of 2");
      await watcher.click("#end");
      await statusSays(watcher, "resigned");
      await watcher.click("#play");
      for (const text of ["Shot 0 of 2", "Shot 1 of 2", "resigned"]) {
        await statusSays(watcher, text);
      }
      await follow(watcher, "Review", "link");
      await visit(watcher, `${watcher.url()}?shot=1`);
      await statusSays(watcher, hit);
      await follow(player, "Withdraw the link");
      assert.equal((await watcher.reload()).status(), 404);
    },
  );

  browserTest(
    `a class's challenge goes from code to download, ${mode}`,
    async (open) => {
      const [teacher, pupil] = [
        await open({ javaScriptEnabled }),
        await open({ javaScriptEnabled }),
      ];
      await visit(teacher, `${site.url}/games?with=group&rules=skirmish`);
      await follow(teacher, "Set a challenge");
      await press(teacher, "Shuffle");
      await statusSays(teacher, "shuffled");
      const fleet = await peek(site.kv, gameId(teacher), 0);
      await follow(teacher, "Ready");
      const code = await teacher.textContent("#code");

      await visit(pupil, `${site.url}/c`);
      await pupil.getByLabel("Have a code?").fill(` ${code.toLowerCase()} `);
      await follow(pupil, "Open");
      await pupil.getByLabel("Your name").fill("<Zoë>");
      await follow(pupil, "Take the challenge");
      await skipAhead(pupil, fleet.slice(1));
      await fire(pupil, fleet[0]);
      await follow(pupil, "See the challenge's results", "link");
      await pupil.getByRole("rowheader", { name: "<Zoë>" }).waitFor();

      if (!javaScriptEnabled) {
        await follow(teacher, "Check for new results", "link");
      }
      await teacher.getByRole("rowheader", { name: "<Zoë>" }).waitFor();
      const [download] = await Promise.all([
        teacher.waitForEvent("download"),
        teacher.getByText("Download for a spreadsheet").click(),
      ]);
      assert.match(download.suggestedFilename(), /\.xlsx$/);
      await follow(teacher, "Remove", "link");
      await follow(teacher, "Yes, remove it");
      await follow(teacher, "Close the challenge", "link");
      await follow(teacher, "Yes, close it");
      await statusSays(teacher, "0 players have finished. It is closed.");
    },
  );
}

browserTest(
  "the page checks the proof against what it first saw, and catches a fleet that moved",
  async (open) => {
    for (const isMoved of [false, true]) {
      const page = await open();
      await visit(page, site.url);
      await fire(page, "C5");
      await fire(page, "C6");
      if (isMoved) await plant(site.kv, gameId(page), KNOWN_FLEET);
      await visit(page, page.url());
      await followFromMore(page, "Give up");
      await follow(page, "Yes, give up");
      if (isMoved) {
        await page.getByRole("alert").getByText("does not fit").waitFor();
      }
      await followFromMore(page, "Fleet fingerprint");
      await page.locator(`[data-if=proof-${!isMoved}]`).waitFor();
      assert.equal(await page.getByText("does not fit").isVisible(), isMoved);
    }
  },
);
