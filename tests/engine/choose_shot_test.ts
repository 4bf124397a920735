import assert from "node:assert/strict";
import { huntFor } from "@/engine/game.ts";
import {
  chooseShot,
  Game,
  RULES,
  seededRandom,
  Ship,
  ShotCode,
} from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { LEVELS, playOut } from "@/engine/solver/choose_shot.ts";

for (const level of LEVELS) {
  Deno.test(`${level} finishes every rule set with no refused shot`, () => {
    const random = seededRandom(level);
    for (const rules of Object.values(RULES)) {
      for (let round = 0; round < 10; round++) {
        const game = huntFor(rules, randomLayout(rules, random));
        while (!game.isOver()) {
          const cell = chooseShot(level, rules, game.getShots(), random);
          assert.notEqual(game.shootTarget(cell), ShotCode.Invalid, cell);
        }
      }
    }
  });

  Deno.test(`${level} sinks both of two wounded ships that lie side by side`, () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      const game = new Game(true);
      game.addShip(new Ship(1, 3, 1), 0, 0);
      game.addShip(new Ship(2, 3, 1), 0, 1);
      game.shootTarget("A2");
      game.shootTarget("B2");
      // Four more hits, and at most the five cells around them.
      for (let shot = 0; shot < 9 && !game.isOver(); shot++) {
        game.shootTarget(chooseShot(level, "classic", game.getShots(), random));
      }
      assert.ok(game.isOver(), `seed ${seed}`);
    }
  });

  Deno.test(`${level} uses the no-touch rule: never diagonal to a hit`, () => {
    const rules = RULES["sea-battle"];
    const random = seededRandom("diagonal");
    const shots = playOut(level, rules, randomLayout(rules, random), random);
    const apart = (a: string, b: string) =>
      [a.charCodeAt(0) - b.charCodeAt(0), +a.slice(1) - +b.slice(1)].map(
        Math.abs,
      );
    shots.forEach(({ cell }, index) => {
      for (const earlier of shots.slice(0, index)) {
        if (earlier.result === "miss") continue;
        assert.notDeepEqual(apart(cell, earlier.cell), [1, 1]);
      }
    });
  });
}

Deno.test("the levels need about the shots that are published for them", () => {
  const random = seededRandom("ladder");
  const fleets = Array.from(
    { length: 250 },
    () => randomLayout(RULES.classic, random),
  );
  const means = LEVELS.map((level) =>
    fleets.reduce(
      (sum, it) => sum + playOut(level, RULES.classic, it, random).length,
      0,
    ) / fleets.length
  );
  // The standard error here is under 1; the benchmark has the close figures.
  [62, 51, 45, 44].forEach((published, level) =>
    assert.ok(Math.abs(means[level] - published) < 2, String(means))
  );
});

Deno.test("expert's openings vary", () => {
  const random = seededRandom("openings");
  const cells = Array.from(
    { length: 100 },
    () => chooseShot("expert", "classic", [], random),
  );
  assert.ok(new Set(cells).size >= 8);
});
