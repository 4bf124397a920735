import type { ShipKind } from "../rules.ts";
import { type Berth, fits, toggleBerth } from "./berths.ts";
import type { Knowledge } from "./knowledge.ts";

/** One way for one ship to cover a hit, and the layouts found with it. */
export interface Cover {
  /** The ship, as a group of one. */
  readonly ship: number;
  readonly berth: Berth;
  layouts: number;
}

/** An open hit, as a row and a bit in it, and the ways to cover it. */
export interface Hit {
  readonly row: number;
  readonly bit: number;
  readonly covers: readonly Cover[];
}

/** These ships as a group: one bit each, by their place in the fleet. */
export function groupOf(
  fleet: readonly ShipKind[],
  ships: readonly ShipKind[],
): number {
  return ships.reduce((group, kind) => group | 1 << fleet.indexOf(kind), 0);
}

/** The open hits, oldest first, given the berths of each ship afloat. */
export function coversOf(knowledge: Knowledge, berths: Berth[][]): Hit[] {
  const { size, fleet } = knowledge.rules;
  return Array.from(knowledge.openHits.keys(), (cell) => {
    const covers: Cover[] = [];
    knowledge.afloat.forEach((kind, index) => {
      const ship = groupOf(fleet, [kind]);
      for (const berth of berths[index]) {
        if (berth.cells.includes(cell)) {
          covers.push({ ship, berth, layouts: 0 });
        }
      }
    });
    return { row: Math.floor(cell / size), bit: 1 << cell % size, covers };
  });
}

/**
 * Counts the layouts of `ships` that cover all the hits, and adds the cells of
 * the covering ships to `counts`.
 *
 * In any layout exactly one ship covers the first hit, so trying each ship and
 * berth for it meets every layout once. When no hit is left, `countRest` says
 * in how many ways the other ships can lie on the cells still `free`.
 */
export function coverHits(
  hits: readonly Hit[],
  ships: number,
  free: Int32Array,
  counts: Float64Array,
  countRest: (ships: number) => number,
): number {
  function search(from: number, ships: number): number {
    while (from < hits.length && !(free[hits[from].row] & hits[from].bit)) {
      from++;
    }
    if (from === hits.length) return ships ? countRest(ships) : 1;
    if (!ships) return 0;
    let total = 0;
    for (const cover of hits[from].covers) {
      if (!(ships & cover.ship) || !fits(free, cover.berth)) continue;
      toggleBerth(free, cover.berth);
      const layouts = search(from + 1, ships - cover.ship);
      toggleBerth(free, cover.berth);
      cover.layouts += layouts;
      total += layouts;
    }
    return total;
  }

  const total = search(0, ships);
  for (const { covers } of hits) {
    for (const { berth, layouts } of covers) {
      for (const cell of berth.cells) counts[cell] += layouts;
    }
  }
  return total;
}
