import assert from "node:assert/strict";
import {
  customRules,
  fleetProblem,
  LITTLE_RULES,
} from "@/engine/custom_rules.ts";
import { countLayouts, RULES, seededRandom } from "@/engine/mod.ts";
import { placementCells, randomLayout } from "@/engine/placement.ts";
import { pick } from "@/engine/random.ts";
import { LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { enumerateLayouts } from "@/tests/support/enumerate.ts";

Deno.test("a custom fleet is named by its lengths, longest first", () => {
  assert.deepEqual(
    customRules(9, [2, 6, 1, 5, 2], true).fleet.map(({ ship, length }) =>
      `${ship} ${length}`
    ),
    ["carrier-1 6", "carrier-2 5", "destroyer-1 2", "destroyer-2 2", "boat 1"],
  );
});

Deno.test("a fleet is refused for the reason that holds", () => {
  const cases: [
    size: number,
    lengths: number[],
    touch: boolean,
    reason?: string,
  ][] = [
    [6, [7], true, "ship_too_long"],
    [6, [6, 6, 6, 6, 6, 6, 1], true, "cannot_fit"],
    [6, [5, 5, 5, 5, 1], false, "cannot_fit"],
    [8, [8, 8, 8, 8, 8, 8, 8, 8], true, "crowded"],
    [8, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, "crowded"],
    [6, [6], false],
    [6, [5, 4, 3, 3, 2], true],
  ];
  for (const [size, lengths, touch, reason] of cases) {
    assert.equal(
      fleetProblem(customRules(size, lengths, touch))?.reason,
      reason && `invalid_field.${reason}`,
    );
  }
  for (const rules of [...Object.values(RULES), LITTLE_RULES]) {
    assert.equal(fleetProblem(rules), undefined);
  }
});

Deno.test("under random rules every level finishes, and a cell that holds a ship never has chance 0", () => {
  const random = seededRandom("custom");
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  for (let played = 0; played < 40;) {
    const size = 5 + upTo(7);
    const longest = upTo(size);
    const rules = customRules(
      size,
      Array.from({ length: upTo(10) }, () => upTo(longest)),
      random() < 0.5,
    );
    if (fleetProblem(rules)) continue;
    played++;
    const layout = randomLayout(rules, random);
    const shots = playOut(pick(LEVELS, random), rules, layout, random);
    for (let look = 0; look < 5; look++) {
      const { chances } = oddsAfter(
        rules,
        shots.slice(0, upTo(shots.length) - 1),
        true,
      );
      assert.ok(chances.flat().every((chance) => chance >= 0 && chance <= 1));
      for (const { x, y } of layout.flatMap(placementCells)) {
        assert.ok(chances[y][x] > 0, JSON.stringify(rules));
      }
    }
  }
});

Deno.test("custom fleets that can be counted are counted exactly", () => {
  const random = seededRandom("exact");
  for (
    const lengths of [[1, 1, 1], [6, 6, 1], [4, 4, 4, 4], [6, 5, 5, 5, 1], [
      6,
      6,
      5,
      5,
      5,
    ]]
  ) {
    const rules = customRules(6, lengths, true);
    const shots = playOut("easy", rules, randomLayout(rules, random), random);
    for (const fired of [0, 2, 5]) {
      const known = shots.slice(0, fired);
      assert.deepEqual(
        countLayouts(rules, known),
        enumerateLayouts(rules, known),
      );
    }
  }
});
