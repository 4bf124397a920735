// The steps that try a mark, and find that it leads to something impossible.

import {
  longestRun,
  noRoom,
  onlyPlace,
  shipsLeft,
  unavoidableSquare,
} from "./fleet_rules.ts";
import {
  BLANK,
  blankAmong,
  cornersOf,
  finishedShips,
  type Grid,
  needOf,
  SEA,
  SHIP,
  withMark,
} from "./grid.ts";
import { SIMPLE_RULES } from "./simple_rules.ts";
import { afterStep, firstStep, type Rule } from "./step.ts";

const CHAIN_RULES = [
  ...SIMPLE_RULES,
  longestRun,
  onlyPlace,
  unavoidableSquare,
  noRoom,
];

/**
 * If this square were a ship, its corners would be water, and so would the rest
 * of any line that it completed. That would leave some line with too little room.
 */
export const shortWhatIf: Rule = (grid) => {
  const { size } = grid.puzzle;
  const needs = grid.lines.map((_, line) => needOf(grid, line));
  const blanks = grid.lines.map(({ cells }) => blankAmong(grid, cells));
  for (const cell of blanks.slice(0, size).flat()) {
    const completed = [Math.floor(cell / size), size + cell % size].filter((
      line,
    ) => needs[line] === 1);
    const lost = new Int8Array(2 * size);
    for (
      const other of new Set([
        ...cornersOf(grid, cell),
        ...completed.flatMap((line) => blanks[line]),
      ])
    ) {
      if (other === cell || grid.marks[other] !== BLANK) continue;
      lost[Math.floor(other / size)]++;
      lost[size + other % size]++;
    }
    const line = blanks.findIndex(({ length }, line) =>
      length - lost[line] < needs[line]
    );
    if (line >= 0) {
      return {
        kind: "crowded-line",
        cells: [cell],
        mark: SEA,
        focus: [cell],
        line,
      };
    }
  }
};

/** The same with either mark, and a chain of any length. No generated puzzle needs this. */
export const longWhatIf: Rule = (grid) => {
  for (const cell of blankAmong(grid, [...grid.marks.keys()])) {
    for (
      const [supposed, mark, kind] of [[SHIP, SEA, "if-ship"], [
        SEA,
        SHIP,
        "if-water",
      ]] as const
    ) {
      const conclusion = { cells: [cell], mark, focus: [cell] };
      let tried = withMark(grid, [cell], supposed);
      while (true) {
        const line = impossibleLine(tried);
        if (line >= 0) return { ...conclusion, kind, line };
        const step = firstStep(tried, SIMPLE_RULES);
        if (!step && !fleetFits(tried)) {
          return { ...conclusion, kind: `${kind}-fleet` };
        }
        const next = step ?? firstStep(tried, CHAIN_RULES);
        if (!next) break;
        tried = afterStep(tried, next);
      }
    }
  }
};

/** The first line that has too many ship squares or too little room, or -1. */
function impossibleLine(grid: Grid): number {
  return grid.lines.findIndex(({ cells }, line) => {
    const need = needOf(grid, line);
    return need < 0 || need > 0 && need > blankAmong(grid, cells).length;
  });
}

/** Whether there are places for the ships left, and every ship square can be part of a ship. */
function fleetFits(grid: Grid): boolean {
  const left = shipsLeft(grid);
  const ships = [
    ...finishedShips(grid),
    ...left.flatMap(({ places }) => places),
  ];
  const covered = new Set(ships.flatMap(({ cells }) => cells));
  return left.every(({ count, places }) =>
    count >= 0 && count <= places.length
  ) &&
    grid.marks.every((mark, cell) => mark !== SHIP || covered.has(cell));
}
