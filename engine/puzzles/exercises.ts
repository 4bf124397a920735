// Which puzzles are good exercises for a lesson: those in which following the
// lesson's advice leads to a right answer.

import type { LessonKind } from "../coach/faults.ts";
import {
  cellNumbered,
  gatherKnowledge,
  numberOfCell,
} from "../solver/knowledge.ts";
import { maxBy } from "../solver/max_by.ts";
import { type Puzzle, solvePuzzle } from "./puzzle.ts";

const FEWEST_EARLY_SHOTS = 6;
const MOST_EARLY_SHOTS = 16;

/**
 * Whether every right answer to a puzzle is one that a lesson's advice points
 * to.
 */
export function teaches(lesson: LessonKind, puzzle: Puzzle): boolean {
  const { kind, rules, rules: { size }, shots } = puzzle;
  const hits = [...gatherKnowledge(rules, shots).openHits.keys()];
  const fired = new Set(shots.map(({ cell }) => numberOfCell(cell, size)));
  const everyAnswer = (test: (cell: number) => boolean): boolean =>
    solvePuzzle(puzzle).answers.every((it) => test(numberOfCell(it, size)));
  const hasRoom = (cell: number): boolean =>
    besideOf(cell, size).filter((it) => !fired.has(it)).length === 4;
  const isBesideHit = (cell: number): boolean =>
    besideOf(cell, size).some((it) => hits.includes(it));
  const isOneTap = kind === "sure" || kind === "best";
  switch (lesson) {
    case "no-fit":
      return kind === "sure" && hits.length === 0;
    case "left-wounded":
      return isOneTap && hits.length === 1 && everyAnswer(isBesideHit);
    case "misread-wounded": {
      const step = Math.abs(hits[0] - hits[1]);
      const ends = [Math.min(...hits) - step, Math.max(...hits) + step];
      return isOneTap && hits.length === 2 && isBesideHit(hits[0]) &&
        everyAnswer((it) => ends.includes(it));
    }
    case "too-dense":
      return kind === "space" && shots.length >= FEWEST_EARLY_SHOTS &&
        shots.length <= MOST_EARLY_SHOTS &&
        shots.every(({ result }) => result === "miss") && everyAnswer(hasRoom);
    case "open-water": {
      if (!isOneTap || hits.length > 0) return false;
      const patch = largestPatch(size, fired);
      return everyAnswer((it) => patch.has(it) && hasRoom(it));
    }
  }
}

/** The numbers of the cells that share a side with this one. */
function besideOf(cell: number, size: number): number[] {
  const { x, y } = cellNumbered(cell, size);
  return [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
    .filter((pair) => pair.every((it) => it >= 0 && it < size))
    .map(([x, y]) => y * size + x);
}

/** The largest group of joined cells that have not been fired at. */
function largestPatch(size: number, fired: Set<number>): Set<number> {
  const patches: Set<number>[] = [new Set()];
  for (let cell = 0; cell < size * size; cell++) {
    if (fired.has(cell) || patches.some((it) => it.has(cell))) continue;
    const patch = new Set([cell]);
    for (const reached of patch) {
      for (const next of besideOf(reached, size)) {
        if (!fired.has(next)) patch.add(next);
      }
    }
    patches.push(patch);
  }
  return maxBy(patches, ({ size }) => size);
}
