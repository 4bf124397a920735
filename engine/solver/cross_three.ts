// The innermost loop of `OpenWater`, unrolled for three parallel ships a, b and
// c. Counting spends most of its time here, and plain variables make it twice
// as fast as arrays. line_tables.ts explains "tangles" and "groups".

import { cellOnLine } from "./berths.ts";
import { runStarts } from "./bits.ts";
import { GROUPS } from "./line_tables.ts";
import { MAX_LINE, slotFor, weights } from "./line_weights.ts";

/** The board that is being counted. */
export interface Water {
  size: number;
  free: Int32Array;
  counts: Float64Array;
  tangles: Int32Array;
}

// The subsets of the three ships, as indexes into a row of eight numbers.
const A = 1, B = 2, AB = 3, C = 4, AC = 5, BC = 6, ABC = 7;
const ROW = 8;

// For each cell of the line: how much the tangles drop if it is taken.
const losses = new Int32Array(MAX_LINE * ROW);
// Running totals along the line of the layouts found so far.
const found = new Float64Array((MAX_LINE + 1) * ROW);
const total = new Float64Array(ROW);

/**
 * Tries one ship in every berth that crosses the three parallel ships' lines.
 * Returns its number of layouts together with each subset of the three.
 */
export function crossThree(
  water: Water,
  ship: { length: number; firstLine: number; copies: number },
  groups: readonly number[],
  tangled: Float64Array,
): Float64Array {
  const { length, firstLine, copies } = ship;
  total.fill(0);
  for (let line = firstLine; line < firstLine + water.size; line++) {
    if (!runStarts(water.free[line], length)) continue;
    slide(water, line, length, copies, groups, tangled);
    weighCrossed(water, line, length, groups);
    const last = (water.size - length + 1) * ROW;
    for (let group = 0; group <= ABC; group++) {
      total[group] += found[last + group];
    }
  }
  return total;
}

/** Fills `found` for one line. */
function slide(
  { size, free, tangles }: Water,
  line: number,
  length: number,
  copies: number,
  groups: readonly number[],
  tangled: Float64Array,
): void {
  const starts = runStarts(free[line], length);
  const firstCrossed = line < size ? size : 0;
  const others = ~(1 << line % size);
  const aGroup = groups[A],
    bGroup = groups[B],
    cGroup = groups[C],
    abGroup = groups[AB],
    acGroup = groups[AC],
    bcGroup = groups[BC],
    abcGroup = groups[ABC];
  let a = tangled[A], b = tangled[B], c = tangled[C], abc = tangled[ABC];
  let ab = tangled[AB], ac = tangled[AC], bc = tangled[BC];
  for (let along = 0; along < size; along++) {
    const here = along * ROW;
    const whole = free[firstCrossed + along] * GROUPS;
    const cut = (free[firstCrossed + along] & others) * GROUPS;
    a -= losses[here + A] = tangles[whole + aGroup] - tangles[cut + aGroup];
    b -= losses[here + B] = tangles[whole + bGroup] - tangles[cut + bGroup];
    c -= losses[here + C] = tangles[whole + cGroup] - tangles[cut + cGroup];
    ab -= losses[here + AB] = tangles[whole + abGroup] - tangles[cut + abGroup];
    ac -= losses[here + AC] = tangles[whole + acGroup] - tangles[cut + acGroup];
    bc -= losses[here + BC] = tangles[whole + bcGroup] - tangles[cut + bcGroup];
    abc -= losses[here + ABC] = tangles[whole + abcGroup] -
      tangles[cut + abcGroup];
    const start = along + 1 - length;
    if (start < 0) continue;

    const row = start * ROW;
    const times = (starts >> start & 1) * copies;
    const next = row + ROW;
    found[next] = found[row] + times;
    found[next + A] = found[row + A] + times * a;
    found[next + B] = found[row + B] + times * b;
    found[next + C] = found[row + C] + times * c;
    found[next + AB] = found[row + AB] + times * (a * b + ab);
    found[next + AC] = found[row + AC] + times * (a * c + ac);
    found[next + BC] = found[row + BC] + times * (b * c + bc);
    found[next + ABC] = found[row + ABC] +
      times * (a * b * c + ab * c + ac * b + bc * a + abc);
    a += losses[row + A];
    b += losses[row + B];
    c += losses[row + C];
    ab += losses[row + AB];
    ac += losses[row + AC];
    bc += losses[row + BC];
    abc += losses[row + ABC];
  }
}

/**
 * Moves the weight of these layouts from each crossed line as it was to that
 * line with one cell taken.
 */
function weighCrossed(
  { size, free, counts }: Water,
  line: number,
  length: number,
  groups: readonly number[],
): void {
  const firstCrossed = line < size ? size : 0;
  const others = ~(1 << line % size);
  for (let along = 0; along < size; along++) {
    const from = Math.max(0, along + 1 - length) * ROW;
    const to = (Math.min(along, size - length) + 1) * ROW;
    if (found[to] === found[from]) continue;
    const crossed = firstCrossed + along;
    const whole = slotFor(crossed, free[crossed]);
    const cut = slotFor(crossed, free[crossed] & others);
    for (let group = A; group <= ABC; group++) {
      const rest = found[to + ABC - group] - found[from + ABC - group];
      weights[whole + groups[group]] -= rest;
      weights[cut + groups[group]] += rest;
    }
    counts[cellOnLine(line, along, size)] += found[to + ABC] -
      found[from + ABC];
  }
}
