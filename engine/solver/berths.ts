import { cellsAround } from "../cell.ts";
import type { ShipKind } from "../rules.ts";
import {
  cellNumbered,
  type Knowledge,
  OPEN_HIT,
  UNKNOWN,
} from "./knowledge.ts";

/**
 * A place where a ship could lie, in the forms that the solver needs. Lines
 * are the rows (0 to size - 1) and then the columns (size to 2 × size - 1).
 */
export interface Berth {
  readonly cells: readonly number[];
  /** The cells that touch it, corners included. */
  readonly around: readonly number[];
  /** The line that it lies along, and its cells there as bits. */
  readonly line: number;
  readonly bits: number;
  /** The first of the lines that it crosses, and its bit in each of them. */
  readonly firstCrossed: number;
  readonly crossBit: number;
}

const berthsByShape = new Map<number, Berth[]>();

/** Every berth for a ship of this length on an empty board. */
function allBerths(size: number, length: number): readonly Berth[] {
  const shape = size * 100 + length;
  let berths = berthsByShape.get(shape);
  if (!berths) berthsByShape.set(shape, berths = listBerths(size, length));
  return berths;
}

function listBerths(size: number, length: number): Berth[] {
  const berths: Berth[] = [];
  // A one-cell ship is the same ship across and down.
  const lines = length === 1 ? size : 2 * size;
  for (let line = 0; line < lines; line++) {
    for (let start = 0; start + length <= size; start++) {
      const cells = Array.from(
        { length },
        (_, step) => cellOnLine(line, start + step, size),
      );
      berths.push({
        cells,
        around: cellsAround(cells.map((it) => cellNumbered(it, size)), size)
          .map(({ x, y }) => y * size + x),
        line,
        bits: (1 << length) - 1 << start,
        firstCrossed: line < size ? size + start : start,
        crossBit: 1 << line % size,
      });
    }
  }
  return berths;
}

/** The number of the cell at this position along a line. */
export function cellOnLine(line: number, along: number, size: number): number {
  return line < size ? line * size + along : along * size + line - size;
}

/** For each line, as bits, the cells where a ship still afloat may lie. */
export function freeLines({ states, rules: { size } }: Knowledge): Int32Array {
  const free = new Int32Array(2 * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const state = states[y * size + x];
      if (state !== UNKNOWN && state !== OPEN_HIT) continue;
      free[y] |= 1 << x;
      free[size + x] |= 1 << y;
    }
  }
  return free;
}

/** Takes a berth's cells out of the free lines, or puts them back. */
export function toggleBerth(free: Int32Array, berth: Berth): void {
  free[berth.line] ^= berth.bits;
  for (let step = 0; step < berth.cells.length; step++) {
    free[berth.firstCrossed + step] ^= berth.crossBit;
  }
}

/** Whether all of a berth's cells are free. */
export function fits(free: Int32Array, berth: Berth): boolean {
  return (free[berth.line] & berth.bits) === berth.bits;
}

/** For each ship afloat, the berths that the answers allow it, taken alone. */
export function possibleBerths(knowledge: Knowledge): Berth[][] {
  const free = freeLines(knowledge);
  const anyHits = knowledge.openHits.size > 0;
  return knowledge.afloat.map((kind) => {
    let named = 0;
    for (const ship of knowledge.openHits.values()) {
      if (ship === kind.ship) named++;
    }
    return allBerths(knowledge.rules.size, kind.length).filter((berth) =>
      fits(free, berth) &&
      (!anyHits || agreesWithHits(knowledge, kind, named, berth))
    );
  });
}

function agreesWithHits(
  { states, openHits, rules }: Knowledge,
  kind: ShipKind,
  namedHits: number,
  berth: Berth,
): boolean {
  let hits = 0;
  let ownHits = 0;
  for (const cell of berth.cells) {
    if (states[cell] !== OPEN_HIT) continue;
    hits++;
    const ship = openHits.get(cell);
    if (ship === kind.ship) ownHits++;
    else if (ship !== undefined) return false;
  }
  // A ship that lay wholly on hits would have been announced as sunk.
  if (hits === kind.length || ownHits < namedHits) return false;
  return rules.shipsMayTouch ||
    berth.around.every((cell) => states[cell] !== OPEN_HIT);
}
