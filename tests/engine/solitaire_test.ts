import assert from "node:assert/strict";
import { formatCell } from "@/engine/cell.ts";
import { customRules } from "@/engine/custom_rules.ts";
import { placementCells, randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import { BLANK, gridOf, SEA, SHIP, withMark } from "@/engine/solitaire/grid.ts";
import { hintFor, mistakesIn, solvedGrid } from "@/engine/solitaire/hint.ts";
import { SOLITAIRE_LEVELS } from "@/engine/solitaire/levels.ts";
import { makeSolitaire } from "@/engine/solitaire/make.ts";
import type { Solitaire } from "@/engine/solitaire/puzzle.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import { afterStep } from "@/engine/solitaire/step.ts";
import { hintsToFinish } from "@/tests/support/solitaire.ts";

// A destroyer on A1–A2 and a boat on C3.
const SMALL: Solitaire = {
  size: 3,
  ships: [2, 1],
  rows: [2, 0, 1],
  columns: [1, 1, 1],
  given: { C3: "boat" },
};

/** The solutions by plain enumeration, which shares nothing with the solver. */
function enumerate({ size, ships, rows, columns }: Solitaire): string[] {
  const found = new Set<string>();
  const place = (index: number, taken: [number, number][]): void => {
    if (index === ships.length) {
      const fits = [columns, rows].every((counts, axis) =>
        counts.every((count, line) =>
          taken.filter((it) => it[axis] === line).length === count
        )
      );
      if (fits) {
        found.add(taken.map(([x, y]) => formatCell({ x, y })).sort().join());
      }
      return;
    }
    for (let at = 0; at < 2 * size * size; at++) {
      const [x, y, down] = [
        at % size,
        Math.floor(at / size) % size,
        Math.floor(at / size ** 2),
      ];
      const cells = Array.from(
        { length: ships[index] },
        (_, step): [number, number] => [x + step * (1 - down), y + step * down],
      );
      const isFree = cells.every(([x, y]) =>
        x < size && y < size &&
        taken.every(([a, b]) => Math.abs(a - x) > 1 || Math.abs(b - y) > 1)
      );
      if (isFree) place(index + 1, [...taken, ...cells]);
    }
  };
  place(0, []);
  return [...found].sort();
}

Deno.test("the solver finds what enumeration finds, and stops at its limit", () => {
  const random = seededRandom("solitaire");
  let ambiguous = 0;
  for (let round = 0; round < 25; round++) {
    const cells = randomLayout(customRules(5, [2, 1, 1], false), random)
      .flatMap(placementCells);
    const counts = (axis: "x" | "y") =>
      [0, 1, 2, 3, 4].map((line) =>
        cells.filter((it) => it[axis] === line).length
      );
    const puzzle = {
      size: 5,
      ships: [1, 2, 1],
      rows: counts("y"),
      columns: counts("x"),
      given: {},
    };
    const all = solveSolitaire(puzzle, Infinity);
    assert.deepEqual(
      all.map((it) => it.toSorted().join()).sort(),
      enumerate(puzzle),
    );
    assert.equal(solveSolitaire(puzzle).length, Math.min(2, all.length));
    if (all.length > 1) ambiguous++;
  }
  assert.ok(ambiguous > 0);
});

Deno.test("a given piece must have its own shape", () => {
  const solve = (given: Solitaire["given"]) =>
    solveSolitaire({ ...SMALL, given }).join(" or ");
  assert.equal(solve({}), "A1,A2,C3 or A2,A3,C1");
  assert.equal(solve({ A2: "right" }), "A1,A2,C3");
  assert.equal(solve({ A1: "water" }), "A2,A3,C1");
  for (const piece of ["middle", "top", "boat", "water"] as const) {
    assert.equal(solve({ A2: piece }), "");
  }
});

Deno.test("a malformed puzzle's error names the cause", () => {
  const cases: [object, RegExp][] = [
    [{ size: 2.5 }, /size must be a whole number/],
    [{ ships: [] }, /at least one ship/],
    [{ ships: [4] }, /length must be .* 1 to 3, not 4/],
    [{ rows: [2, 1] }, /rows must be a list of 3/],
    [{ columns: [1, "1", 1] }, /number in columns .* not "1"/],
    [{ rows: [2, 1, 1] }, /rows add up to 4, but the ships have 3/],
    [{ given: null }, /given must be a map/],
    [{ given: { D1: "water" } }, /"D1" is not a cell/],
    [{ given: { A1: "bow" } }, /Unknown piece "bow" at A1/],
  ];
  for (const [change, cause] of cases) {
    assert.throws(() => solveSolitaire({ ...SMALL, ...change }), cause);
  }
  assert.throws(
    () => makeSolitaire("admiral" as "easy"),
    /Unknown level "admiral"/,
  );
});

Deno.test("each level's puzzles have one solution, and its hints finish them with that level's steps", () => {
  const hardest = {
    easy: /line/,
    medium: /longest-run|only-place/,
    hard: /-square|no-room/,
    expert: /crowded-line/,
  };
  SOLITAIRE_LEVELS.forEach((level, rank) => {
    const random = seededRandom(level);
    for (let round = 0; round < 15; round++) {
      const kinds = hintsToFinish(makeSolitaire(level, random)).join();
      assert.match(kinds, hardest[level]);
      assert.doesNotMatch(kinds, /given-away|if-water|fleet/);
      for (const above of SOLITAIRE_LEVELS.slice(rank + 1)) {
        assert.doesNotMatch(kinds, hardest[above]);
      }
    }
  });
});

Deno.test("a hint points out mistakes first, and is right from any correct start", () => {
  const random = seededRandom("hints");
  for (let round = 0; round < 40; round++) {
    const puzzle = makeSolitaire("hard", random);
    const solution = solvedGrid(puzzle, solveSolitaire(puzzle)[0]);
    const grid = gridOf(
      puzzle,
      solution.marks.map((it) => random() < 0.3 ? it : BLANK).join(""),
    );
    assert.deepEqual(
      mistakesIn(afterStep(grid, hintFor(grid, solution)!), solution),
      [],
    );
    const wrong = grid.marks.findIndex((it, cell) =>
      it === BLANK && solution.marks[cell] === SEA
    );
    const { kind, cells } = hintFor(withMark(grid, [wrong], SHIP), solution)!;
    assert.deepEqual([kind, cells], ["mistake", [wrong]]);
  }
});
