import assert from "node:assert/strict";
import { everyLastShot } from "@/tests/support/last_shots.ts";
import { linkDevice, Player } from "@/tests/support/player.ts";
import {
  appOnHeldStore,
  everyPress,
  veteran,
} from "@/tests/support/round_trips.ts";

const PLAYERS = {
  "a new player": (app) => new Player(app.url),
  "a player with many games and friends": (app) => veteran(app, 30, 12),
  async "a linked device"(app) {
    const device = new Player(app.url);
    await linkDevice(await veteran(app, 3, 2), device);
    return device;
  },
};

async function assertWithinLimits(presses) {
  const tooSlow = [];
  for await (const [limit, name, trips] of presses) {
    assert.ok(trips.length > 0, name);
    if (trips.length > limit) tooSlow.push(describe(name, trips));
  }
  assert.equal(tooSlow.join("\n"), "");
}

function describe(name, trips) {
  const reads = trips.map((it) => [...new Set(it)].join(", ") || "commit");
  return `${name}: ${reads.join(" → ")}`;
}

for (const [who, make] of Object.entries(PLAYERS)) {
  Deno.test(`no press by ${who} waits for the store more often than its limit`, async () => {
    await using app = await appOnHeldStore();
    await assertWithinLimits(everyPress(app, await make(app)));
  });
}

Deno.test("no last shot, with its ending, waits for the store more often than its limit", async () => {
  await using app = await appOnHeldStore();
  await assertWithinLimits(everyLastShot(app));
});

Deno.test("a device that another instance has signed out can neither fire nor look, though it is expected", async () => {
  await using app = await appOnHeldStore();
  const owner = new Player(app.url);
  const { id } = await owner.start({ target: "A1" });
  for (
    const [path, fields] of [[`/games/${id}`, { target: "B2" }], [
      `/games/${id}`,
    ], [`/games/${id}`, { target: "nowhere" }]]
  ) {
    const device = new Player(app.url);
    await linkDevice(owner, device);
    await device.ok(`/games/${id}/hint`, {});
    const key = ["session", device.id];
    await app.kv.set(key, {
      version: 1,
      player: "A".repeat(22),
      wasSignedOut: true,
    });
    let refusal;
    await app.count(async () => refusal = await device.refusal(path, fields));
    assert.equal(refusal, "404 not_found");
  }
  assert.equal((await owner.ok(`/games/${id}`)).guesses, 1);
});
