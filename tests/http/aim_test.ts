import assert from "node:assert/strict";
import { seededRandom } from "@/engine/random.ts";
import { chooseShot } from "@/engine/solver/choose_shot.ts";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  friendGame,
  peek,
  Player,
  UPDATE,
  water,
} from "@/tests/support/player.ts";

const site = useApp();

async function cardOf(player, id) {
  const { text } = await player.send(`/games/${id}?aim`);
  return text.match(/id="aim".*?<\/a>/s)?.[0].replace(/<[^>]*>/g, "");
}

Deno.test("a loser who aimed better is told so, and sees both sides' aim", async () => {
  const { id, first, second, firstSeat } = await friendGame(site.url);
  const random = seededRandom("aim");
  const poor = (await water(site.kv, id, firstSeat)).filter((it) =>
    /^[AJ]/.test(it)
  );
  let view = { shots: [] };
  for (let turn = 0; turn < 10; turn++) {
    view = await first.fire(
      id,
      chooseShot("hard", "classic", view.shots, random),
    );
    await second.fire(id, poor[turn] ?? "E5");
  }
  // The second player then finds every ship, and the first keeps out of their way.
  const fired = new Set(
    (await second.ok(`/games/${id}`)).shots.map(({ cell }) => cell),
  );
  for (
    const target of (await peek(site.kv, id, firstSeat)).filter((it) =>
      !fired.has(it)
    )
  ) {
    view = await first.fire(
      id,
      chooseShot("hard", "classic", view.shots, random),
    );
    if (view.status !== "playing") break;
    await second.fire(id, target);
  }
  const [, own, theirs] = (await cardOf(first, id)).match(
    /(\d+)%.*You had the better aim \D*(\d+)% for Captain/,
  );
  assert.match(
    await cardOf(second, id),
    new RegExp(`${theirs}%.*They had the better aim \\D*${own}% for Captain`),
  );
});

Deno.test("the answer to a game's last move has the banner, and a later visit does not replay it", async () => {
  await using app = await startAppAt(0);
  const player = new Player(app.url);
  const { id } = await player.start({ target: "A1" });
  app.setClock(DAY);
  const last = await player.send(`/games/${id}/resign`, {}, UPDATE);
  assert.match(JSON.parse(last.text).parts.join(), /class="banner/);
  assert.match((await player.send(`/games/${id}`)).text, /class="banner/);
  app.setClock(DAY + 5000);
  assert.doesNotMatch(
    (await player.send(`/games/${id}`)).text,
    /class="banner/,
  );
});
