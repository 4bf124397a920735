import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  fire,
  seat,
  statusSays,
  violations,
} from "@/tests/support/browser.ts";
import { KNOWN_FLEET, plant, Player } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";

const site = useServer();

for (const javaScriptEnabled of [true, false]) {
  browserTest(
    `a weapon is chosen, aimed, and fired by a second press, JavaScript ${
      javaScriptEnabled ? "on" : "off"
    }`,
    async (open) => {
      const player = new Player(site.url);
      const { id } = await player.start({ opponent: "easy", turns: "weapons" });
      await plant(site.kv, id, KNOWN_FLEET);
      await player.ready(id);
      await player.fire(id, "F1", "F2", "F3");
      const page = await open({
        viewport: { width: 320, height: 568 },
        javaScriptEnabled,
      });
      await seat(site, page, player, id);
      await fire(page, "F4");
      await page.getByRole("radio", { name: "Torpedo" }).check();
      await cell(page, "D5").click();
      await statusSays(page, /Torpedo in row D. Press it again/);
      assert.equal(await page.locator(".covered").count(), 10);
      await page.getByRole("radio", { name: "Airstrike" }).check();
      await cell(page, "D5").click();
      await statusSays(page, /Airstrike on D5. Press it again/);
      if (javaScriptEnabled) assert.deepEqual(await violations(page), []);
      await page.keyboard.press("Enter");
      await statusSays(page, /(Hit at|You hit) [A-J]\d+\./);
      for (const name of ["G1", "G2", "G3", "G4", "G5"]) await fire(page, name);
      assert.equal((await player.ok(`/games/${id}`)).charge, 4);
    },
  );
}
