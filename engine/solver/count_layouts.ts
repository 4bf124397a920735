// Counts exactly the layouts that fit the shots. A classic board has 30
// billion, far too many to list, so they are sorted into disjoint cases that
// can each be counted by a formula. A backtracking search covers the open hits
// (cover_hits.ts). The other ships are counted by inclusion–exclusion
// (open_water.ts), from tables for a single line (line_tables.ts).
// docs/solver.md explains why nothing is missed or counted twice.

import { resolveRules, type Rules, type RulesId } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { freeLines, possibleBerths } from "./berths.ts";
import { coverHits, coversOf, groupOf } from "./cover_hits.ts";
import { gatherKnowledge, type Knowledge, WRECK } from "./knowledge.ts";
import { MAX_SHIPS } from "./line_tables.ts";
import { MAX_LINE } from "./line_weights.ts";
import { OpenWater } from "./open_water.ts";

/** How many layouts fit the shots, and how many put a ship on each cell. */
export interface LayoutCounts {
  total: number;
  /** Indexed `[y][x]`. */
  counts: number[][];
}

/** The same as `LayoutCounts`, with the cells numbered `y * size + x`. */
export interface Tally {
  total: number;
  counts: Float64Array;
}

/** Whether layouts under these rules can be counted exactly. */
export function isCountable(rules: Rules): boolean {
  return rules.shipsMayTouch && rules.size <= MAX_LINE &&
    rules.fleet.length <= MAX_SHIPS;
}

/**
 * Counts exactly the layouts that fit these shots and their results. Throws for
 * rules that cannot be counted, such as `sea-battle`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { countLayouts } from "@/engine/mod.ts";
 *
 * assert.equal(countLayouts("classic", []).total, 30_093_975_536);
 * ```
 */
export function countLayouts(
  rules: Rules | RulesId,
  shots: readonly Shot[],
): LayoutCounts {
  const ruleSet = resolveRules(rules);
  if (!isCountable(ruleSet)) {
    throw new RangeError(
      `Cannot count "${ruleSet.id}" exactly: that takes at most ${MAX_SHIPS} ` +
        `ships that may touch, on at most ${MAX_LINE}×${MAX_LINE} cells`,
    );
  }
  const { total, counts } = tallyExactly(gatherKnowledge(ruleSet, shots));
  return { total, counts: inRows(counts, ruleSet.size) };
}

/** Values for numbered cells, as rows `[y][x]`. */
export function inRows(values: ArrayLike<number>, size: number): number[][] {
  const rows: number[][] = [];
  for (let y = 0; y < size; y++) {
    rows.push([]);
    for (let x = 0; x < size; x++) rows[y].push(values[y * size + x]);
  }
  return rows;
}

/**
 * Tries every way to cover the open hits, and for each counts the layouts of
 * the remaining ships.
 */
export function tallyExactly(knowledge: Knowledge): Tally {
  const { rules: { size, fleet }, afloat, states, openHits } = knowledge;
  const counts = new Float64Array(size * size);
  if (!knowledge.consistent) return { total: 0, counts };

  const free = freeLines(knowledge);
  const lengths = fleet.map(({ length }) => length);
  const openWater = new OpenWater(size, lengths, free, counts);
  let total: number;
  if (openHits.size === 0) {
    total = openWater.countAlone(groupOf(fleet, afloat));
  } else {
    const hits = coversOf(knowledge, possibleBerths(knowledge));
    const countRest = (ships: number, copies: number): number =>
      openWater.count(ships, copies);
    total = coverHits(hits, groupOf(fleet, afloat), free, counts, countRest);
    openWater.finish();
  }
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === WRECK) counts[cell] = total;
  }
  return { total, counts };
}
