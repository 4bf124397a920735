import assert from "node:assert/strict";
import { idsIn } from "@/features/puzzles/id_set.ts";

export const actions = {
  async "answer a puzzle"(device, { random }) {
    const { puzzle } = await device.ask("/puzzles");
    await device.ask(
      `/puzzles/${puzzle.id}`,
      random() < 0.5 ? { show: "yes" } : { target: "E5" },
    );
  },
};

export const rules = {
  "only puzzles that were tried are solved"({ under }) {
    for (const { key, value } of under("visitor")) {
      if (key[2] !== "puzzles") continue;
      assert.ok(
        new Set(idsIn(value.solved)).isSubsetOf(new Set(idsIn(value.seen))),
      );
    }
  },
};
