import assert from "node:assert/strict";
import {
  countLayouts,
  RULES,
  type Rules,
  seededRandom,
  type Shot,
} from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { estimateTally } from "@/engine/solver/estimate.ts";
import { gatherKnowledge } from "@/engine/solver/knowledge.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { enumerateLayouts } from "@/tests/support/enumerate.ts";

type Counter = (
  rules: Rules,
  shots: Shot[],
) => { total: number; counts: number[][] };

const APART: Rules = {
  ...RULES["sea-battle"],
  size: 6,
  fleet: [1, 3, 4, 6].map((it) => RULES["sea-battle"].fleet[it]),
};
const CASES: [string, Rules, Counter][] = [
  ["classic", RULES.classic, countLayouts],
  ["skirmish", RULES.skirmish, countLayouts],
  ["ships that never touch", APART, enumerateLayouts],
];

for (const [name, rules, count] of CASES) {
  Deno.test(`estimates are within 1.5 points of the exact chances: ${name}`, () => {
    const random = seededRandom(name);
    for (let game = 0; game < 3; game++) {
      const shots = playOut("easy", rules, randomLayout(rules, random), random);
      for (let fired = game; fired < shots.length; fired += 3) {
        const known = shots.slice(0, fired);
        const exact = count(rules, known);
        const { total, counts } = estimateTally(
          gatherKnowledge(rules, known),
          random,
          game === 0,
        );
        exact.counts.flat().forEach((layouts, cell) => {
          const error = Math.abs(layouts / exact.total - counts[cell] / total);
          assert.ok(
            error <= 0.015,
            `game ${game}, shot ${fired}, cell ${cell}: ${error}`,
          );
        });
      }
    }
  });
}

Deno.test("named hits on a board too large to count point along their ship", () => {
  const shots = ["E5", "F5"].map((cell): Shot => ({
    cell,
    result: "hit",
    ship: "battleship",
  }));
  const { cell, chance, exact } = oddsAfter(
    { ...RULES.skirmish, size: 11 },
    shots,
  );
  // Three of its four berths cover D5.
  assert.ok(
    cell === "D5" && chance > 0.7 && chance < 0.8,
    `${cell} ${chance}`,
  );
  assert.equal(exact, false);
});

Deno.test("estimated totals are near the published ones", () => {
  const published: [Rules, number][] = [
    [RULES["sea-battle"], 1_855_545_978_831_780],
    [{ ...RULES.classic, shipsMayTouch: false }, 1_925_751_392],
    // Where ships may touch, the cruiser and the submarine are told apart.
    [{ ...RULES.classic, size: 11 }, 2 * 54_083_238_912],
  ];
  for (const [rules, total] of published) {
    assert.ok(
      Math.abs(oddsAfter(rules, []).layouts / total - 1) < 0.05,
      String(total),
    );
  }
});

Deno.test("mirror-image cells have the same estimate, and the chances add up to the fleet", () => {
  const { chances } = oddsAfter(RULES["sea-battle"], []);
  assert.deepEqual(chances, chances.toReversed());
  assert.deepEqual(
    chances,
    chances.map((row, y) => row.map((_, x) => chances[x][y])),
  );
  assert.equal(chances.flat().reduce((a, b) => a + b).toFixed(6), "20.000000");

  const later =
    oddsAfter(RULES["sea-battle"], [{ cell: "C3", result: "hit" }]).chances;
  assert.equal(later[1][2], later[2][1]);
  assert.notEqual(later[1][2], later[3][2]);
});
