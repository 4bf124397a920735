import assert from "node:assert/strict";
import { hunt, isOver, someGame, TINY } from "@/tests/simulation/moves.ts";

async function makeChallenge(device, id) {
  const { challenge } = await device.ask(`/games/${id}/challenge`, {});
  device.world.notes("challenges").push({ challenge, author: device });
}

export const actions = {
  "challenge with a hunt": async (device) =>
    makeChallenge(
      device,
      (await someGame(device, (it) => isOver(it) && !it.opponent)).id,
    ),
  "challenge with a new fleet": async (device) =>
    makeChallenge(
      device,
      (await device.ask("/games", { ...TINY, opponent: "challengers" })).id,
    ),
  async "take a challenge"(device, world) {
    const { challenge } = world.choose(world.notes("challenges"));
    await hunt(device, (await device.ask(challenge, { name: device.name })).id);
  },
  async "close a challenge"(_, world) {
    const { challenge, author } = world.choose(world.notes("challenges"));
    await author.page(challenge);
    await author.ask(`${challenge}/manage`, {});
  },
};

export const rules = {
  "a challenge counts its results, and its author lists it"({ under }) {
    for (const { key: [, code], value } of under("challenge")) {
      assert.equal(value.entries, under("entry", code).length);
      assert.equal(value.unfinished ?? 0, under("unfinished", code).length);
      assert.equal(under("visitor", value.owner, "challenges", code).length, 1);
    }
  },
};
