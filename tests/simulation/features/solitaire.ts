import assert from "node:assert/strict";
import { rightAnswer } from "@/tests/support/solitaire.ts";

export const actions = {
  async "solve a Solitaire"(device, world) {
    const puzzle = await device.ask(
      world.random() < 0.6 ? "/solitaire/today" : "/solitaire?level=easy",
    );
    const { solved } = await device.ask(
      `/solitaire/${puzzle.id}`,
      rightAnswer(puzzle),
    );
    assert.ok(solved);
  },
};

export const rules = {
  "each Solitaire is counted once"({ under }) {
    for (const { key, value } of under("visitor")) {
      if (key[2] !== "solitaire") continue;
      assert.equal(
        new Set(value.results.map(({ id }) => id)).size,
        value.total,
      );
    }
  },

  async "whoever has solved today's Solitaire has a streak"(
    { under, players },
  ) {
    for (const [player, [device]] of players) {
      if (under("visitor", player, "solitaire").length === 0) continue;
      const { solitaire, streak } = await device.ask("/today");
      assert.ok(!solitaire || streak > 0);
    }
  },
};
