import assert from "node:assert/strict";
import { isOver, someGame } from "@/tests/simulation/moves.ts";

export const actions = {
  async "see the aim of a finished game"(device) {
    const { id } = await someGame(
      device,
      (it) => isOver(it) && it.guesses >= 10,
    );
    await device.page(`/games/${id}?aim`);
  },
};

export const rules = {
  "an aim is kept only with its game"({ under }) {
    for (const { key: [, id] } of under("aim")) {
      assert.equal(under("game", id).length, 1);
    }
  },
};
