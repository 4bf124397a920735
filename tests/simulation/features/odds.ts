import assert from "node:assert/strict";
import { customRules } from "@/engine/custom_rules.ts";
import { oddsUrl } from "@/features/coach/odds_position.ts";
import { someGame } from "@/tests/simulation/moves.ts";

export const actions = {
  async "look up the odds of a game"(device) {
    const { size, ships, touching, shots } = await someGame(
      device,
      (it) => it.rules === "custom",
    );
    const rules = customRules(
      size,
      ships.split(",").map(Number),
      touching === "yes",
    );
    assert.ok((await device.ask(oddsUrl(rules, shots))).layouts > 0);
  },
};
