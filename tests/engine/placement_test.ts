import assert from "node:assert/strict";
import { type Cell, formatCell } from "@/engine/cell.ts";
import { Game, RULES, seededRandom } from "@/engine/mod.ts";
import { placementCells, randomLayout, rotated } from "@/engine/placement.ts";
import {
  SYMMETRIES,
  transformCell,
  transformLayout,
} from "@/engine/symmetries.ts";
import positions from "@/tests/data/positions.json" with { type: "json" };

for (const { rules: id, total, counts } of positions.slice(0, 2)) {
  Deno.test(`random ${id} fleets occupy cells as uniform ones do`, () => {
    const rules = RULES[id as "classic" | "skirmish"];
    const random = seededRandom("uniform");
    const draws = 100_000;
    const seen = counts.map((row) => row.map(() => 0));
    for (let draw = 0; draw < draws; draw++) {
      for (
        const { x, y } of randomLayout(rules, random).flatMap(placementCells)
      ) {
        seen[y][x]++;
      }
    }
    counts.flat().forEach((count, cell) => {
      const chance = count / total;
      const deviation = Math.sqrt(draws * chance * (1 - chance));
      const z = (seen.flat()[cell] - draws * chance) / deviation;
      assert.ok(Math.abs(z) < 4, `cell ${cell} is ${z} deviations out`);
    });
  });
}

Deno.test("random sea-battle ships never touch", () => {
  const random = seededRandom("apart");
  for (let draw = 0; draw < 50; draw++) {
    const ships = randomLayout(RULES["sea-battle"], random).map(placementCells);
    assert.equal(ships.flat().length, 20);
    ships.forEach((ship, index) => {
      for (const a of ship) {
        for (const b of ships.slice(0, index).flat()) {
          assert.ok(Math.hypot(a.x - b.x, a.y - b.y) >= 2);
        }
      }
    });
  }
});

Deno.test("a fleet that cannot fit is an error, not an endless loop", () => {
  const tooLong = { ...RULES.classic, size: 4 };
  const tooMany = { ...RULES["sea-battle"], size: 5 };
  assert.throws(() => new Game(false, tooLong), /Could not fit .* 4×4/);
  assert.throws(() => new Game(false, tooMany), /Could not fit .* 5×5/);
});

Deno.test("a ship at the edge rotates back onto the board", () => {
  const layout = [{ x: 5, y: 9, length: 5, direction: "across" } as const];
  assert.deepEqual(
    rotated(RULES.classic, layout, 0),
    { x: 5, y: 5, length: 5, direction: "down" },
  );
});

Deno.test("the eight turnings are all different, and each takes a fleet's cells with it", () => {
  const random = seededRandom("turnings");
  const names = (cells: readonly Cell[]) => cells.map(formatCell).sort();
  assert.equal(
    new Set(
      SYMMETRIES.map((it) => formatCell(transformCell({ x: 0, y: 1 }, 8, it))),
    )
      .size,
    8,
  );
  for (const rules of Object.values(RULES)) {
    const layout = randomLayout(rules, random);
    for (const turning of SYMMETRIES) {
      assert.deepEqual(
        transformLayout(layout, rules.size, turning).map((it) =>
          names(placementCells(it))
        ),
        layout.map((it) =>
          names(
            placementCells(it).map((cell) =>
              transformCell(cell, rules.size, turning)
            ),
          )
        ),
      );
    }
  }
});
