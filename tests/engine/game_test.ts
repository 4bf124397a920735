import assert from "node:assert/strict";
import * as fc from "fast-check";
import { huntFor } from "@/engine/game.ts";
import {
  formatCell,
  Game,
  RULES,
  seededRandom,
  Ship,
  ShotCode,
} from "@/engine/mod.ts";
import { placementCells, randomLayout } from "@/engine/placement.ts";

Deno.test("shots answer miss, hit, sunk and sunk last, then nothing", () => {
  const game = new Game(true);
  game.addShip(new Ship(50, 2, 1), 6, 5);
  game.addShip(new Ship(0, 1, 1), 0, 0);
  const codes = ["A10", "F7", "f 8", "K1", "A1", "B2"].map((it) =>
    game.shootTarget(it)
  );
  assert.deepEqual(codes, [0, 1, 2, -1, 3, -1]);
  assert.equal(game.getRefusal("B2")?.code, "game_over");
  assert.deepEqual(game.getShots().slice(1, 3), [
    { cell: "F7", result: "hit" },
    { cell: "F8", result: "sunk", ship: "destroyer", cells: ["F7", "F8"] },
  ]);
});

Deno.test("firing at one cell three times is one hit and one guess", () => {
  const game = new Game(true);
  game.addShip(new Ship(1, 3, 1), 0, 0);
  assert.deepEqual([1, 2, 3].map(() => game.shootTarget("A1")), [1, -1, -1]);
  assert.equal(game.getRefusal("a1")?.message, "A1 was already a hit.");
  assert.equal(game.getShots().length, 1);
  assert.equal(game.isOver(), false);
});

Deno.test("in skirmish every hit names its ship", () => {
  const game = new Game(true, RULES.skirmish);
  game.addShip(new Ship(9, 1, 4), 0, 0);
  game.shootTarget("C1");
  assert.deepEqual(game.getShots(), [{
    cell: "C1",
    result: "hit",
    ship: "cruiser",
  }]);
  assert.equal(game.shootTarget("I1"), ShotCode.Invalid);
});

Deno.test("in sea-battle ships keep apart, and water by a wreck costs no guess", () => {
  const game = new Game(true, "sea-battle");
  assert.ok(game.addShip(new Ship(1, 1, 1), 1, 1));
  assert.equal(game.addShip(new Ship(2, 1, 1), 2, 2), false);
  assert.ok(game.addShip(new Ship(2, 1, 1), 3, 3));
  assert.equal(game.shootTarget("B2"), ShotCode.Sunk);
  assert.equal(game.getRefusal("C3")?.code, "known_empty");
});

Deno.test("a seed repeats a fleet, and no seed does not", () => {
  const sweep = (game: Game) => {
    for (let cell = 0; cell < 100; cell++) {
      game.shootTarget(formatCell({ x: cell % 10, y: Math.floor(cell / 10) }));
    }
    return game.getShots();
  };
  const seeded = () => sweep(new Game(false, RULES.classic, seededRandom(5)));
  assert.deepEqual(seeded(), seeded());
  assert.notDeepEqual(sweep(new Game(false)), sweep(new Game(false)));
});

Deno.test("random play agrees with a plain model", () => {
  const index = fc.integer({ min: 0, max: 10 });
  const aims = fc.array(fc.record({ x: index, y: index }), {
    minLength: 400,
    maxLength: 600,
  });
  const anyRules = fc.constantFrom(RULES.classic, RULES.skirmish);
  fc.assert(
    fc.property(fc.nat(), anyRules, aims, (seed, rules, aims) => {
      const layout = randomLayout(rules, seededRandom(seed));
      const game = huntFor(rules, layout);
      const ships = layout.map((it) =>
        new Set(placementCells(it).map(formatCell))
      );
      const fired = new Set();
      const allSunk = () => ships.every(({ size }) => size === 0);
      for (const aim of aims) {
        const cell = formatCell(aim);
        let expected = -1;
        if (
          Math.max(aim.x, aim.y) < rules.size && !fired.has(cell) && !allSunk()
        ) {
          fired.add(cell);
          const ship = ships.find((it) => it.delete(cell));
          expected = !ship ? 0 : ship.size ? 1 : allSunk() ? 3 : 2;
        }
        assert.equal(game.shootTarget(cell), expected);
      }
      assert.deepEqual(game.getShots().map(({ cell }) => cell), [...fired]);
    }),
    { seed: 3, numRuns: 60 },
  );
});
