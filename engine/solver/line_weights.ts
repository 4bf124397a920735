// While layouts are counted, this adds up a weight for each tangle (see
// line_tables.ts) of each line. At the end it turns them into per-cell counts.

import { cellOnLine } from "./berths.ts";
import { GROUPS, type LineTables } from "./line_tables.ts";

/** The longest side of a board that can be counted exactly. */
export const MAX_LINE = 10;

/**
 * The weight of a group's tangles, at `slotFor(line, free) + group`. It is
 * shared because counting is synchronous.
 */
export const weights = new Float64Array(2 * MAX_LINE * GROUPS << MAX_LINE);

const isUsed = new Uint8Array(2 * MAX_LINE << MAX_LINE);
const used: number[] = [];

/** Where the weights of a line with these free cells begin. */
export function slotFor(line: number, free: number): number {
  const slot = (line << MAX_LINE) + free;
  if (!isUsed[slot]) {
    isUsed[slot] = 1;
    used.push(slot);
  }
  return slot * GROUPS;
}

/** Adds the weighted tangles to the per-cell counts, and clears the weights. */
export function spendWeights(
  size: number,
  { cover }: LineTables,
  counts: Float64Array,
): void {
  for (const slot of used.splice(0)) {
    const line = slot >> MAX_LINE;
    const free = slot - (line << MAX_LINE);
    const first = cellOnLine(line, 0, size);
    const stride = cellOnLine(line, 1, size) - first;
    isUsed[slot] = 0;
    for (let group = 1; group < GROUPS; group++) {
      const weight = weights[slot * GROUPS + group];
      if (weight === 0) continue;
      weights[slot * GROUPS + group] = 0;
      for (let along = 0; along < size; along++) {
        counts[first + along * stride] += weight *
          cover[(free * GROUPS + group) * size + along];
      }
    }
  }
}
