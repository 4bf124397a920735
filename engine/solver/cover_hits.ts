// A backtracking search over the ships that cover the open hits. It always
// branches on the first hit that is still uncovered, as a search for an exact
// cover does, so it meets each layout once.

import type { ShipKind } from "../rules.ts";
import {
  type Belief,
  type Berth,
  EVEN_BELIEF,
  fits,
  toggleBerth,
} from "./berths.ts";
import { countBits, lowestBit } from "./bits.ts";
import type { Knowledge } from "./knowledge.ts";

/** One way for one ship to cover a hit, and the layouts found with it. */
export interface Cover {
  /** The ship, as a bit set with one member. */
  readonly ship: number;
  /**
   * The bit set of this ship and all those that are interchangeable with it.
   */
  readonly twins: number;
  readonly berth: Berth;
  /** The weight given to each layout that uses this cover. */
  readonly weight: number;
  layouts: number;
}

/** An open hit, as a row and a bit in it, and the ways to cover it. */
export interface Hit {
  readonly row: number;
  readonly bit: number;
  readonly covers: readonly Cover[];
}

/** These ships as a bit set (a "group"), by their indexes in the fleet. */
export function groupOf(
  fleet: readonly ShipKind[],
  ships: readonly ShipKind[],
): number {
  return ships.reduce((group, kind) => group | 1 << fleet.indexOf(kind), 0);
}

/** The open hits, oldest first, given the berths of each ship afloat. */
export function coversOf(
  knowledge: Knowledge,
  berths: Berth[][],
  belief: Belief = EVEN_BELIEF,
): Hit[] {
  const { rules: { size, fleet }, afloat, openHits } = knowledge;
  const named = [...openHits.values()];
  const twinsOf = (kind: ShipKind): ShipKind[] =>
    named.includes(kind.ship)
      ? [kind]
      : afloat.filter(({ ship, length }) =>
        length === kind.length && !named.includes(ship)
      );
  return Array.from(openHits.keys(), (cell) => {
    const covers: Cover[] = [];
    afloat.forEach((kind, index) => {
      const ship = groupOf(fleet, [kind]);
      const twins = groupOf(fleet, twinsOf(kind));
      for (const berth of berths[index]) {
        if (berth.cells.includes(cell)) {
          covers.push({
            ship,
            twins,
            berth,
            weight: belief(berth),
            layouts: 0,
          });
        }
      }
    });
    return { row: Math.floor(cell / size), bit: 1 << cell % size, covers };
  });
}

/**
 * How many of these ships a cover represents. Of interchangeable ships only the
 * first is tried, and it counts for them all.
 */
export function copiesOf({ ship, twins }: Cover, ships: number): number {
  return lowestBit(ships & twins) === ship ? countBits(ships & twins) : 0;
}

/**
 * Counts the layouts of `ships` that cover all the hits, and adds the cells of
 * the covering ships to `counts`.
 *
 * In any layout exactly one ship covers the first hit, so trying each ship and
 * berth for it meets every layout once. When no hit is left, `countRest` says
 * in how many ways the other ships can lie on the cells still `free`, times the
 * copies that the case stands for.
 */
export function coverHits(
  hits: readonly Hit[],
  ships: number,
  free: Int32Array,
  counts: Float64Array,
  countRest: (ships: number, copies: number) => number,
): number {
  function search(from: number, ships: number, copies: number): number {
    while (from < hits.length && !(free[hits[from].row] & hits[from].bit)) {
      from++;
    }
    if (from === hits.length) return ships ? countRest(ships, copies) : copies;
    if (!ships) return 0;
    let total = 0;
    for (const cover of hits[from].covers) {
      const twins = copiesOf(cover, ships);
      if (twins === 0 || !fits(free, cover.berth)) continue;
      toggleBerth(free, cover.berth);
      const layouts = search(
        from + 1,
        ships - cover.ship,
        copies * twins * cover.weight,
      );
      toggleBerth(free, cover.berth);
      cover.layouts += layouts;
      total += layouts;
    }
    return total;
  }

  const total = search(0, ships, 1);
  for (const { covers } of hits) {
    for (const { berth, layouts } of covers) {
      for (const cell of berth.cells) counts[cell] += layouts;
    }
  }
  return total;
}
