import assert from "node:assert/strict";
import { findFault } from "@/engine/coach/faults.ts";
import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { parOn, tenthsMoreExposed } from "@/engine/coach/par.ts";
import { findPraise } from "@/engine/coach/praise.ts";
import { huntFor } from "@/engine/game.ts";
import {
  formatCell,
  type Level,
  RULES,
  seededRandom,
  type Shot,
} from "@/engine/mod.ts";
import {
  type Layout,
  placementCells,
  randomLayout,
} from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { gatherKnowledge } from "@/engine/solver/knowledge.ts";
import { analyseShots } from "@/engine/solver/review.ts";

const rules = RULES.skirmish;
const across = (...ships: [x: number, y: number][]): Layout =>
  ships.map(([x, y], ship) => ({
    x,
    y,
    length: rules.fleet[ship].length,
    direction: "across",
  }));
const EDGES = across([0, 0], [5, 0], [0, 7], [0, 1]);
const MIDDLE = across([3, 2], [3, 3], [2, 4], [2, 5]);

function played(level: Level, games: number) {
  const random = seededRandom(`coach ${level}`);
  return Array.from({ length: games }, () => {
    const shots = playOut(level, rules, randomLayout(rules, random), random);
    const positions = analyseShots(rules, shots);
    return { shots, positions, lessons: findLessons(rules, shots, positions) };
  });
}

function firedAt(layout: Layout, cells: string) {
  const hunt = huntFor(rules, layout);
  for (const cell of cells.split(" ")) hunt.shootTarget(cell);
  const shots = hunt.getShots();
  return { shots, positions: analyseShots(rules, shots) };
}

/**
 * How many ways a ship can lie on a cell, worked out from the answers alone.
 */
function waysOn(cell: string, length: number, known: Shot[]) {
  const blocked = known.flatMap((it) =>
    it.result === "miss" ? [it.cell] : it.cells ?? []
  );
  let ways = 0;
  for (let line = 0; line < rules.size; line++) {
    for (let start = 0; start + length <= rules.size; start++) {
      for (
        const ship of [{ x: start, y: line, direction: "across" }, {
          x: line,
          y: start,
          direction: "down",
        }] as const
      ) {
        const cells = placementCells({ ...ship, length }).map(formatCell);
        if (cells.includes(cell) && !cells.some((it) => blocked.includes(it))) {
          ways++;
        }
      }
    }
  }
  return ways;
}

function assertTrue(lesson: Lesson, shots: Shot[], better: string) {
  const known = shots.slice(0, lesson.shot - 1);
  const { cell, result } = shots[lesson.shot - 1];
  const afloat = rules.fleet.filter(({ ship }) =>
    !known.some((it) => it.ship === ship && it.result === "sunk")
  );
  const shortest = Math.min(...afloat.map(({ length }) => length));
  const wounded = known.filter((it) =>
    afloat.some(({ ship }) => ship === it.ship)
  ).map((it) => it.cell);
  const hull = placementCells(lesson.hull).map(formatCell);
  assert.equal(result, "miss");
  assert.ok(hull.includes(lesson.kind === "no-fit" ? cell : better));
  if (lesson.kind === "no-fit") {
    assert.deepEqual(
      [waysOn(cell, shortest, known), hull.length, lesson.ships],
      [0, shortest, afloat.length],
    );
  } else if (lesson.kind === "too-dense") {
    assert.deepEqual([lesson.ways, hull.length, wounded], [
      waysOn(cell, shortest, known),
      shortest,
      [],
    ]);
    assert.ok(
      known.some((it) => it.cell === lesson.miss && it.result === "miss"),
    );
  } else if (lesson.kind === "open-water") assert.deepEqual(wounded, []);
  else assert.ok(wounded.includes(lesson.hit));
}

Deno.test("easy is nearly always taught something true, and expert hardly ever", () => {
  const easy = played("easy", 40);
  for (const { shots, positions, lessons } of easy) {
    assert.ok(
      lessons.length <= 3,
    );
    for (const lesson of lessons) {
      assertTrue(lesson, shots, positions[lesson.shot - 1].bestCell);
    }
  }
  const taught = (games: typeof easy) =>
    games.filter(({ lessons }) => lessons.length > 0).length;
  assert.ok(taught(easy) > 36);
  assert.ok(taught(played("expert", 40)) < 4);
});

Deno.test("leaving a wounded ship, and misreading one, are told apart", () => {
  const faultAfter = (cells: string) => {
    const { shots, positions } = firedAt(MIDDLE, cells);
    const [lesson] = findLessons(rules, shots, positions);
    return [lesson.kind, "how" in lesson ? lesson.how : "", lesson.shot].join();
  };
  assert.equal(faultAfter("F4 A8"), "left-wounded,,2");
  assert.equal(faultAfter("F4 F5 G5"), "misread-wounded,line,3");
  assert.equal(faultAfter("F4 F5 G3"), "misread-wounded,corner,3");
});

Deno.test("praise goes to a clean sinking, or failing all else to the best aim", () => {
  const clean = firedAt(EDGES, "H8 B1 B2 B3 B4 B5");
  assert.deepEqual(findPraise(clean.shots, clean.positions), {
    kind: "sinking",
    shot: 2,
    ship: "battleship",
  });
  const poor = firedAt(EDGES, "H8 D4 G8");
  assert.deepEqual(findPraise(poor.shots, poor.positions), {
    kind: "shot",
    shot: 2,
  });
  assert.equal(findPraise([], []), undefined);
});

Deno.test("par is expert's mean on that very fleet", () => {
  const random = seededRandom("par");
  for (const layout of [EDGES, MIDDLE]) {
    const games = Array.from(
      { length: 300 },
      () => playOut("expert", rules, layout, random).length,
    );
    assert.ok(
      Math.abs(parOn(rules, layout) - games.reduce((a, b) => a + b) / 300) <=
        1.5,
    );
  }
  assert.ok(parOn(rules, EDGES) > parOn(rules, MIDDLE) + 5);
  assert.deepEqual([EDGES, MIDDLE].map((it) => tenthsMoreExposed(rules, it)), [
    10,
    0,
  ]);
});

Deno.test("the costliest lesson comes first", () => {
  const kindsAfter = (cells: string) => {
    const { shots, positions } = firedAt(MIDDLE, cells);
    return findLessons(rules, shots, positions).map(({ kind }) => kind);
  };
  assert.deepEqual(kindsAfter("F4 A8 A1 H1 F5 G5"), [
    "left-wounded",
    "misread-wounded",
  ]);
  assert.deepEqual(kindsAfter("F4 A8 F5 G5 G4 G3"), [
    "misread-wounded",
    "left-wounded",
  ]);
});

Deno.test("a Salvo lesson knows nothing of its own volley's answers", () => {
  const { shots } = firedAt(MIDDLE, "F4 A8 A1 H1");
  const lessons = findLessons(rules, shots, analyseShots(rules, shots, [4]));
  assert.deepEqual(lessons.map(({ kind }) => kind), ["open-water"]);
});

Deno.test("with two ships wounded, a lesson's words and its star are about the same one", () => {
  const { shots } = firedAt(MIDDLE, "C4 F4 F5");
  const faultAt = (cell: string) =>
    findFault(gatherKnowledge(rules, shots), [], cell, "F6");
  assert.equal(faultAt("B4"), undefined);
  assert.equal(faultAt("G5")?.kind, "misread-wounded");
});
