import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  countLayouts,
  formatCell,
  Game,
  RULES,
  type RulesId,
  seededRandom,
  type Shot,
} from "@/engine/mod.ts";
import positions from "@/tests/data/positions.json" with { type: "json" };
import { enumerateLayouts } from "@/tests/support/enumerate.ts";

for (const { about, rules, shots, total, counts } of positions) {
  Deno.test(`the count is exact for ${rules}: ${about}`, () => {
    assert.deepEqual(countLayouts(RULES[rules as RulesId], shots as Shot[]), {
      total,
      counts,
    });
  });
}

const smallRules = fc.record({
  size: fc.integer({ min: 4, max: 5 }),
  lengths: fc.array(fc.integer({ min: 1, max: 4 }), {
    minLength: 1,
    maxLength: 5,
  }),
  hitsNameShip: fc.boolean(),
}).filter(({ size, lengths }) =>
  lengths.reduce((a, b) => a + b) <= 12 && size + lengths.length < 10
).map(({ lengths, ...rest }) => ({
  ...RULES.classic,
  ...rest,
  fleet: lengths.map((length, index) => ({
    ship: `s${index}`,
    name: "",
    length,
  })),
}));

function randomShots(rules: typeof RULES.classic, seed: number, count: number) {
  const random = seededRandom(seed);
  const game = new Game(false, rules, random);
  const any = () => Math.floor(random() * rules.size);
  for (let shot = 0; shot < count; shot++) {
    game.shootTarget(formatCell({ x: any(), y: any() }));
  }
  return game.getShots();
}

Deno.test("counts match plain enumeration on small boards", () => {
  fc.assert(
    fc.property(smallRules, fc.nat(), fc.nat(30), (rules, seed, count) => {
      const shots = randomShots(rules, seed, count);
      assert.deepEqual(
        countLayouts(rules, shots),
        enumerateLayouts(rules, shots),
      );
    }),
    { seed: 4, numRuns: 250 },
  );
});

Deno.test("they match too when an answer is falsified, or the answers reordered", () => {
  fc.assert(
    fc.property(
      smallRules,
      fc.nat(),
      fc.nat(),
      fc.boolean(),
      (rules, seed, at, swap) => {
        const shots = randomShots(rules, seed, 14);
        const index = at % shots.length;
        const [{ cell, result }] = shots.slice(index);
        if (swap) shots.push(...shots.splice(index, 1));
        else {shots[index] = {
            cell,
            result: result === "miss" ? "hit" : "miss",
          };}
        assert.deepEqual(
          countLayouts(rules, shots),
          enumerateLayouts(rules, shots),
        );
      },
    ),
    { seed: 5, numRuns: 250 },
  );
});

Deno.test("answers that no layout gives have a total of 0", () => {
  const hit = (cell: string): Shot => ({ cell, result: "hit" });
  const miss = (cell: string): Shot => ({ cell, result: "miss" });
  const sunk = (...cells: string[]): Shot => ({
    cell: cells[1],
    result: "sunk",
    ship: "destroyer",
    cells,
  });
  for (
    const shots of [
      [hit("A1"), miss("A2"), miss("B1")],
      [hit("A1"), miss("A1")],
      [sunk("A1", "A2")],
      [hit("A1"), sunk("A1", "B2")],
      [hit("A1"), sunk("A1", "A2"), hit("C1"), sunk("C1", "C2")],
    ]
  ) {
    assert.equal(
      countLayouts("classic", shots).total,
      0,
      JSON.stringify(shots),
    );
  }
});

Deno.test("rules that cannot be counted are refused by name", () => {
  assert.throws(() => countLayouts("sea-battle", []), /"sea-battle"/);
  assert.throws(() => countLayouts("chess" as RulesId, []), /"chess"/);
});
