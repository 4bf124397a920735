// hidden_fleet_test.ts again, for those who are not in the game, and with
// salts.

import assert from "node:assert/strict";
import { chooseShot, RULES, seededRandom } from "@/engine/mod.ts";
import { formatFleet, parseFleet } from "@/server/store/game_text.ts";
import { startApp, useApp } from "@/tests/support/app.ts";
import { openStream } from "@/tests/support/events.ts";
import {
  friendGame,
  plant,
  Player,
  UPDATE,
  withoutChance,
} from "@/tests/support/player.ts";
import { twinOf } from "@/tests/support/twins.ts";

const site = useApp();

async function moveHiddenShips(id, side, random) {
  const { value: { events, terms } } = await site.kv.get(["game", id]);
  const layout = parseFleet(
    events.find((it) => it.type === "arranged" && it.side === side).fleet,
  );
  const fired = events.filter((it) => typeof it === "string").join().split(",")
    .filter((it) => it[0] === String(1 - side)).map((it) => it.slice(1));
  const twin = twinOf(RULES[terms.rules.id], layout, fired, random);
  assert.notDeepEqual(twin, layout);
  await plant(site.kv, id, formatFleet(twin), side);
  return formatFleet(twin);
}

/** A new server has nothing in memory, so it shows what is in the store now. */
async function seenAt(visits) {
  await using server = await startApp({ BATTLESHIP_DB: site.server.db });
  const seen = [];
  for (const [{ cookie }, path] of visits) {
    const player = Object.assign(new Player(server.url), { cookie });
    const answers = [
      await player.send(path),
      await player.json(path),
      await player.send(path, undefined, UPDATE),
    ];
    assert.equal(answers[0].status, 200, path);
    seen.push(
      ...answers.map(({ text }) =>
        withoutChance(text).replaceAll(server.url.slice(7), "")
      ),
    );
    if (!path.startsWith("/watch")) continue;
    await using events = await openStream(player, `${path}/events`);
    seen.push(
      await events.next(),
      (await player.send(`${path}/picture.png`)).text,
      (await player.send(`${path}/review`, undefined, {
        accept: "application/json",
      })).text,
    );
  }
  return seen;
}

Deno.test("to watchers and challengers, and in pictures, hidden ships make no difference", async () => {
  const random = seededRandom("strangers");
  const [owner, watcher, challenger] = [1, 2, 3].map(() =>
    new Player(site.url)
  );
  await watcher.send("/");
  const fireOnce = async (player, id) => {
    const { rules, shots } = await player.ok(`/games/${id}`);
    await player.fire(id, chooseShot("medium", rules, shots, random));
  };
  const [visits, hidden] = [[], []];
  const share = async (player, id, ...sides) => {
    visits.push([watcher, (await player.ok(`/games/${id}/share`, {})).watch]);
    hidden.push(...sides.map((side) => [id, side]));
  };
  for (const rules of Object.keys(RULES)) {
    const solo = await owner.start({ rules });
    const { id, first, second } = await friendGame(site.url, { rules });
    for (let turn = 0; turn < 8; turn++) {
      for (
        const [player, game] of [[owner, solo.id], [first, id], [second, id]]
      ) await fireOnce(player, game);
    }
    await share(owner, solo.id, 1);
    await share(second, id, 0, 1);
    visits.push([owner, `/games/${solo.id}`]);
  }
  for (const opponent of ["friend", "easy", "local"]) {
    await share(owner, (await owner.start({ opponent })).id, 0, 1);
  }
  const { challenge } = await owner.ok(
    `/games/${(await owner.start({ opponent: "challengers" })).id}/challenge`,
    {},
  );
  const attempt = await challenger.ok(challenge, {});
  await fireOnce(challenger, attempt.id);
  await share(challenger, attempt.id, 1);
  visits.push([watcher, challenge], [challenger, challenge], [
    challenger,
    `/games/${attempt.id}`,
  ]);

  const before = await seenAt(visits);
  let fleet;
  for (const [id, side] of hidden) {
    fleet = await moveHiddenShips(id, side, random);
  }
  const key = ["challenge", challenge.slice(3)];
  await site.kv.set(key, { ...(await site.kv.get(key)).value, fleet });
  assert.deepEqual(await seenAt(visits), before);
});

Deno.test("to a room's big screen, its players and its visitors, hidden ships and others' misses make no difference", async () => {
  const random = seededRandom("rooms");
  const [host, visitor, ...players] = [1, 2, 3, 4].map(() =>
    new Player(site.url)
  );
  await visitor.send("/");
  for (const rules of Object.keys(RULES)) {
    const { room } = await host.ok("/rooms", { rules });
    for (const it of players) await it.ok(room, {});
    await host.ok(`${room}/start`, {});
    const games = [];
    for (const player of players) {
      let view = await player.ok(`/games/${(await player.ok(room)).game}`);
      while (view.guesses < 8) {
        view = await player.fire(
          view.id,
          chooseShot("medium", rules, view.shots, random),
        );
      }
      games.push(view.id);
    }
    await players[1].ok(`/games/${games[1]}/resign`, {});
    const visits = [
      [host, room],
      [visitor, room],
      [players[1], room],
      [players[0], `/games/${games[0]}`],
    ];
    const before = await seenAt(visits);
    const fleet = await moveHiddenShips(games[0], 1, random);
    const code = room.slice(-6);
    const change = async (key, changes) =>
      site.kv.set(key, { ...(await site.kv.get(key)).value, ...changes });
    await change(["room", code], { fleet });
    await change(["member", code, players[0].id], { searched: [0] });
    assert.deepEqual(await seenAt(visits), before);
  }
});
