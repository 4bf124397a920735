import assert from "node:assert/strict";
import { hunt } from "@/tests/simulation/moves.ts";

export const actions = {
  "play the daily": async (device) =>
    hunt(device, (await device.ask("/daily", {})).id),
};

export const rules = {
  "no count in a day's chart is negative"({ under }) {
    for (const { key, value } of under("daily")) {
      if (key[2] === "scores") assert.ok(value.value < 2n ** 63n, String(key));
    }
  },
};
