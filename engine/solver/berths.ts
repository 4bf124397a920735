// A berth is a position where a ship could lie. They are listed once for each
// size of board and length of ship. The free cells are a bitboard, with one bit
// set for each row and each column, so testing a berth takes one mask.

import { cellsAround } from "../cell.ts";
import { type Placement, placementBetween } from "../placement.ts";
import type { ShipKind } from "../rules.ts";
import { lowestBitIndex, runStarts } from "./bits.ts";
import {
  cellNumbered,
  type Knowledge,
  OPEN_HIT,
  UNKNOWN,
} from "./knowledge.ts";

/** Lines are numbered rows first (0 to size - 1), then columns. */
export interface Berth {
  /** Its index in `allBerths` for its length. */
  readonly index: number;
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

/**
 * How likely a hunter thinks a berth is, relative to the ship's other berths.
 */
export type Belief = (berth: Berth) => number;

/** The belief of a hunter who expects a random fleet. */
export const EVEN_BELIEF: Belief = () => 1;

const berthsByShape = new Map<number, Berth[]>();

/** Every berth for a ship of this length on an empty board. */
export function allBerths(size: number, length: number): readonly Berth[] {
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
        index: berths.length,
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

export function fits(free: Int32Array, berth: Berth): boolean {
  return (free[berth.line] & berth.bits) === berth.bits;
}

/**
 * For each ship afloat, the berths that fit the shots so far, ignoring the
 * other ships. Ships that cannot be told apart share one array.
 */
export function possibleBerths(knowledge: Knowledge): Berth[][] {
  const free = freeLines(knowledge);
  const names = [...knowledge.openHits.values()];
  const byLength: Berth[][] = [];
  return knowledge.afloat.map((kind) => {
    const named = names.filter((ship) => ship === kind.ship).length;
    const list = (): Berth[] => {
      const berths = fittingBerths(free, knowledge.rules.size, kind.length);
      return names.length === 0
        ? berths
        : berths.filter((it) => agreesWithHits(knowledge, kind, named, it));
    };
    return named > 0 ? list() : byLength[kind.length] ??= list();
  });
}

function fittingBerths(
  free: Int32Array,
  size: number,
  length: number,
): Berth[] {
  const all = allBerths(size, length);
  const perLine = size - length + 1;
  const berths: Berth[] = [];
  for (let line = 0; line * perLine < all.length; line++) {
    for (
      let starts = runStarts(free[line], length);
      starts;
      starts &= starts - 1
    ) {
      berths.push(all[line * perLine + lowestBitIndex(starts)]);
    }
  }
  return berths;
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

/** The sum of a belief over these berths. */
export function totalBelief(berths: readonly Berth[], belief: Belief): number {
  let total = 0;
  for (const berth of berths) total += belief(berth);
  return total;
}

/** Each cell's chance of a ship, ignoring that ships cannot overlap. */
export function chancesAlone(
  berths: readonly (readonly Berth[])[],
  cells: number,
): Float64Array {
  const chances = new Float64Array(cells);
  for (const ofShip of berths) {
    for (const berth of ofShip) {
      for (const cell of berth.cells) chances[cell] += 1 / ofShip.length;
    }
  }
  return chances;
}

export function placementOf(
  { cells }: Pick<Berth, "cells">,
  size: number,
): Placement {
  return placementBetween(
    cellNumbered(cells[0], size),
    cellNumbered(cells.at(-1)!, size),
  );
}
