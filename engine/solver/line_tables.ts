// Lookup tables for inclusion–exclusion, built once for each fleet by dynamic
// programming over the subsets of a line's cells.

import { lowestBit } from "./bits.ts";

/**
 * Tables for one line of the board. A *group* is a set of ships, as bits, and
 * a line is known by its free cells, as bits too.
 *
 * `ways(group)` counts the ways to lay a group along a line without overlap.
 * By inclusion–exclusion it is a sum over the ways to cut the group into
 * *tangles*, ships chained together by overlaps:
 *
 *     ways(group) = Σ tangles(part) × ways(group − part)
 *
 * over the parts that hold the group's first ship. A tangle of one ship counts
 * its berths; a tangle of two is minus their overlapping pairs; and so on.
 * Parallel ships overlap only within a line, so the tangles of several lines
 * simply add up, and the same formula then gives the ways for all of them.
 */
export interface LineTables {
  /** The tangles of a group, at `free * GROUPS + group`. */
  readonly tangles: Int32Array;
  /**
   * The same tangles, each counted once for every ship of it that covers a
   * given cell, at `(free * GROUPS + group) * size + cell`.
   */
  readonly cover: Int32Array;
}

/** The most ships that can be counted exactly. */
export const MAX_SHIPS = 5;

/** The number of sets of that many ships. */
export const GROUPS = 1 << MAX_SHIPS;

const tablesByFleet = new Map<string, LineTables>();
const MAX_FLEETS_KEPT = 8;

/** The tables for these ships on lines of this size, built on first use. */
export function lineTables(
  size: number,
  lengths: readonly number[],
): LineTables {
  const key = `${size}:${lengths}`;
  let tables = tablesByFleet.get(key);
  if (!tables) {
    if (tablesByFleet.size >= MAX_FLEETS_KEPT) tablesByFleet.clear();
    tablesByFleet.set(key, tables = buildTables(size, lengths));
  }
  return tables;
}

function buildTables(size: number, lengths: readonly number[]): LineTables {
  const ways = countWays(size, lengths);
  const tangles = new Int32Array(ways.length);
  const cover = new Int32Array(ways.length * size);
  for (let free = 0; free < 1 << size; free++) {
    const base = free * GROUPS;
    for (let group = 1; group < 1 << lengths.length; group++) {
      // Each entry is what the formula lacks after all the smaller parts.
      const at = base + group;
      tangles[at] = ways[at];
      for (let cell = 0; cell < size; cell++) {
        const avoiding = ways[(free & ~(1 << cell)) * GROUPS + group];
        cover[at * size + cell] = ways[at] - avoiding;
      }
      for (let part = group - 1 & group; part; part = part - 1 & group) {
        const rest = ways[base + group - part];
        if (part & lowestBit(group)) tangles[at] -= tangles[base + part] * rest;
        for (let cell = 0; cell < size; cell++) {
          cover[at * size + cell] -= cover[(base + part) * size + cell] * rest;
        }
      }
    }
  }
  return { tangles, cover };
}

/** A line's first free cell is either left empty or is where a ship starts. */
function countWays(size: number, lengths: readonly number[]): Int32Array {
  const ways = new Int32Array(GROUPS << size);
  ways[0] = 1;
  for (let free = 1; free < 1 << size; free++) {
    const first = lowestBit(free);
    for (let group = 0; group < 1 << lengths.length; group++) {
      let count = ways[(free - first) * GROUPS + group];
      lengths.forEach((length, ship) => {
        const bits = first * ((1 << length) - 1);
        if (group & 1 << ship && (free & bits) === bits) {
          count += ways[(free - bits) * GROUPS + group - (1 << ship)];
        }
      });
      ways[free * GROUPS + group] = count;
    }
  }
  return ways;
}
