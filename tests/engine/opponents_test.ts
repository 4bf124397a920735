import assert from "node:assert/strict";
import {
  chooseShot,
  countLayouts,
  type Level,
  RULES,
  seededRandom,
  type Shot,
} from "@/engine/mod.ts";
import type { Layout } from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { hideWell } from "@/engine/solver/hiding.ts";
import { fireAtGhost } from "@/tests/support/ghost.ts";
import { hidingStyles } from "@/tests/support/hiders.ts";

function meanShots(
  level: Level,
  rules: typeof RULES.classic,
  fleets: Layout[],
) {
  const random = seededRandom(level);
  return fleets.reduce(
    (sum, it) => sum + playOut(level, rules, it, random).length,
    0,
  ) / fleets.length;
}

Deno.test("a fleet on the far edge costs Admiral far less than it costs expert", () => {
  const fleets = Array.from(
    { length: 80 },
    hidingStyles(RULES.classic, seededRandom("edge"))["far edge"],
  );
  assert.ok(meanShots("admiral", RULES.classic, fleets) < 44);
  assert.ok(meanShots("expert", RULES.classic, fleets) > 48);
});

Deno.test("Admiral's own fleets are all different, and harder to find than random ones", () => {
  const random = seededRandom("hiding");
  const fleets = Array.from(
    { length: 60 },
    () => hideWell(RULES.skirmish, random),
  );
  assert.equal(new Set(fleets.map((it) => JSON.stringify(it))).size, 60);
  assert.ok(meanShots("expert", RULES.skirmish, [...fleets, ...fleets]) > 31);
});

for (const rules of [RULES.classic, RULES.skirmish]) {
  Deno.test(`the ghost keeps its word, and is hit only when cornered: ${rules.id}`, () => {
    const random = seededRandom("ghost");
    for (const level of ["easy", "expert"] as const) {
      let shots: Shot[] = [];
      while (true) {
        const cell = chooseShot(level, rules, shots, random);
        const hunt = fireAtGhost(rules, shots, cell);
        const answers = hunt.getShots();
        assert.deepEqual(answers.slice(0, -1), shots);
        if (answers.at(-1)!.result !== "miss") {
          assert.equal(
            countLayouts(rules, [...shots, { cell, result: "miss" }]).total,
            0,
          );
        }
        if (answers.at(-1)!.result === "sunk") {
          assert.equal(
            countLayouts(rules, [...shots, { cell, result: "hit" }]).total,
            0,
          );
        }
        shots = answers;
        if (hunt.isOver()) break;
      }
      assert.equal(countLayouts(rules, shots).total, 1);
    }
  });
}
