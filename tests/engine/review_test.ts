import assert from "node:assert/strict";
import { countLayouts, RULES, type Shot } from "@/engine/mod.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";

const misses = (...cells: string[]) =>
  cells.map((cell): Shot => ({ cell, result: "miss" }));

Deno.test("odds are counts over total, and name the likeliest unfired cell", () => {
  const shots: Shot[] = [{ cell: "A1", result: "hit" }, ...misses("A2")];
  const { total, counts } = countLayouts("classic", shots);
  assert.deepEqual(oddsAfter(RULES.classic, shots), {
    cell: "B1",
    chance: 1,
    chances: counts.map((row) => row.map((count) => count / total)),
    layouts: total,
    exact: true,
  });
});

Deno.test("accuracy, luck and verdicts follow their formulas", () => {
  const shots: Shot[] = [
    { cell: "A1", result: "hit" },
    ...misses("B1", "C1", "D1", "E1"),
  ];
  const positions = [[0.2, 0.2], [0.45, 0.5], [0.3, 0.5], [0.1, 1], [0, 0.4]]
    .map(([chance, bestChance]) => ({
      layouts: 9,
      chance,
      bestChance,
      bestCell: "J1",
    }));
  const review = reviewShots(RULES.classic, shots, positions);
  assert.equal(review.accuracy?.toFixed(6), "0.520000");
  assert.equal(review.luck.toFixed(6), "-0.050000");
  assert.deepEqual(
    review.shots.map(({ verdict }) => verdict),
    ["likeliest", "close", "fair", "long-shot", "impossible"],
  );
});

Deno.test("a shot at a walled-in cell could not have hit", () => {
  const positions = analyseShots(RULES.classic, misses("A2", "B1", "A1"));
  assert.equal(positions[0].layouts, 30_093_975_536);
  assert.deepEqual(positions.map(({ chance }) => chance > 0), [
    true,
    true,
    false,
  ]);
});

Deno.test("a sinking is a hit for luck, and a shot that cost nothing is not costly", () => {
  const shots: Shot[] = [
    { cell: "A1", result: "hit" },
    { cell: "A2", result: "sunk", ship: "destroyer", cells: ["A1", "A2"] },
  ];
  const positions = [[0.25, 0.5], [0.5, 0.5]]
    .map(([chance, bestChance]) => ({
      layouts: 9,
      chance,
      bestChance,
      bestCell: "J1",
    }));
  assert.equal(reviewShots(RULES.classic, shots, positions).luck, 1.25);
});
