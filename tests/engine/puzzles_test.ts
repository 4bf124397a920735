import assert from "node:assert/strict";
import { cellNamed, formatCell } from "@/engine/cell.ts";
import { openCells } from "@/engine/match/volley.ts";
import { DIRECTIONS, placementCells } from "@/engine/placement.ts";
import { gradePuzzle } from "@/engine/puzzles/grade.ts";
import { parsePosition } from "@/engine/puzzles/position.ts";
import {
  attemptPuzzle,
  type Puzzle,
  PUZZLE_KINDS,
  type PuzzleKind,
  solvePuzzle,
} from "@/engine/puzzles/puzzle.ts";
import { pick, seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { numberOfCell } from "@/engine/solver/knowledge.ts";
import lines from "@/features/puzzles/bank.json" with { type: "json" };
import { enumerateLayouts } from "@/tests/support/enumerate.ts";

const random = seededRandom("sample");
const sample = (kind: PuzzleKind, count: number) => {
  const all = lines.filter((it) => it.startsWith(kind));
  return Array.from({ length: count }, () => {
    const [, , difficulty, position] = pick(all, random).split(" ");
    return {
      kind,
      rules: RULES.classic,
      shots: parsePosition(position),
      difficulty: Number(difficulty),
    };
  });
};

/** The open cells that any layout puts a ship on, by plain enumeration. */
function enumerated({ rules, shots }: Puzzle) {
  const { total, counts } = enumerateLayouts(rules, shots);
  const cells = openCells(rules, shots).map((cell) => ({
    cell,
    count: counts.flat()[numberOfCell(cell, 10)],
  }));
  return { total, cells: cells.filter(({ count }) => count > 0) };
}

/**
 * The misses that a hider can force after each first cell: every answer to
 * every shot is tried.
 */
function forcedMisses(puzzle: Puzzle) {
  const { length } = puzzle.rules.fleet.find(({ ship }) =>
    !puzzle.shots.some((it) => it.ship === ship)
  )!;
  const sunk = puzzle.shots.flatMap(({ cells = [] }) => cells);
  const hits = puzzle.shots.filter((it) =>
    it.result !== "miss" && !sunk.includes(it.cell)
  ).map((it) => it.cell);
  const free = [...openCells(puzzle.rules, puzzle.shots), ...hits];
  const ships = free.flatMap((cell) =>
    DIRECTIONS.map((direction) =>
      placementCells({ ...cellNamed(cell, 10), length, direction }).map(
        formatCell,
      )
    )
  ).filter((cells) =>
    cells.every((it) => free.includes(it)) &&
    hits.every((it) => cells.includes(it))
  )
    .map((cells) => cells.filter((it) => !hits.includes(it)));
  const known = new Map();
  const after = (left: string[][], cell: string): number => {
    const missed = left.filter((cells) => !cells.includes(cell));
    const struck = left.filter((cells) => cells.includes(cell)).map((cells) =>
      cells.filter((it) => it !== cell)
    );
    return Math.max(
      missed.length ? 1 + best(missed) : 0,
      best(struck.filter((cells) => cells.length)),
    );
  };
  const best = (left: string[][]): number => {
    const name = left.join(" ");
    if (left.length < 2) return 0;
    if (!known.has(name)) {
      known.set(
        name,
        Math.min(...[...new Set(left.flat())].map((cell) => after(left, cell))),
      );
    }
    return known.get(name);
  };
  return new Map(
    [...new Set(ships.flat())].map((cell) => [cell, after(ships, cell)]),
  );
}

Deno.test("a sure hit's answers are the cells that every layout covers", () => {
  for (const puzzle of sample("sure", 60)) {
    const { total, cells } = enumerated(puzzle);
    const sure = cells.filter(({ count }) => count === total).map(({ cell }) =>
      cell
    );
    assert.ok(sure.length > 0);
    assert.deepEqual(solvePuzzle(puzzle).answers, sure);
    const { places } = solvePuzzle(puzzle);
    const hasTwins = places[0][0].cells.length === places[0][1]?.cells.length;
    assert.equal(places.length, hasTwins ? total / 2 : total);
  }
});

Deno.test("a best shot's answers are the likeliest cells, and stand clearly above the rest", () => {
  for (const puzzle of sample("best", 60)) {
    const { cells } = enumerated(puzzle);
    const most = Math.max(...cells.map(({ count }) => count));
    assert.deepEqual(
      solvePuzzle(puzzle).answers,
      cells.filter(({ count }) => count === most).map(({ cell }) => cell),
    );
    assert.ok(
      cells.every(({ count }) => count === most || 1.25 * count <= most),
    );
  }
});

Deno.test("a corner allows exactly the misses of perfect play, and accepts every first cell that keeps to them", () => {
  for (const puzzle of sample("corner", 40)) {
    const forced = forcedMisses(puzzle);
    const fewest = Math.min(...forced.values());
    const { answers, misses } = solvePuzzle(puzzle);
    assert.equal(misses, fewest);
    assert.deepEqual(
      answers.toSorted(),
      [...forced.keys()].filter((it) => forced.get(it) === fewest).sort(),
    );
  }
});

Deno.test("any right way through a corner sinks the ship with all its misses, and a wrong cell ends it", () => {
  for (const puzzle of sample("corner", 40)) {
    const cells: string[] = [];
    let attempt;
    while ((attempt = attemptPuzzle(puzzle, cells)).solved === null) {
      const { answers } = attempt.solution;
      const wrong = openCells(puzzle.rules, attempt.shots).filter((it) =>
        !answers.includes(it)
      );
      assert.equal(
        attemptPuzzle(puzzle, [...cells, pick(wrong, random)]).solved,
        false,
      );
      cells.push(pick(answers, random));
    }
    const own = attempt.shots.slice(puzzle.shots.length);
    assert.deepEqual([attempt.solved, own.at(-1)?.result], [true, "sunk"]);
    assert.equal(
      own.filter(({ result }) => result === "miss").length,
      solvePuzzle(puzzle).misses,
    );
    assert.equal(enumerateLayouts(puzzle.rules, attempt.shots).total, 1);
  }
});

Deno.test("a puzzle's difficulty follows from its position", () => {
  for (const puzzle of PUZZLE_KINDS.flatMap((kind) => sample(kind, 20))) {
    assert.equal(gradePuzzle(puzzle), puzzle.difficulty);
  }
});

Deno.test("the released puzzles keep their ids", async () => {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(lines.slice(0, 3600).join()),
  );
  assert.equal(new DataView(digest).getUint32(0), 2697049741);
});
