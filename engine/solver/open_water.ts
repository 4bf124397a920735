import { cellOnLine } from "./berths.ts";
import { GROUPS, type LineTables, lineTables } from "./line_tables.ts";
import { type Split, splits } from "./splits.ts";

/** The longest side of a board that can be counted exactly. */
export const MAX_LINE = 10;

// Scratch space, shared because counting is synchronous. `weights` holds, for
// a line with given free cells, how often each tangle there is to be counted.
const weights = new Float64Array(2 * MAX_LINE * GROUPS << MAX_LINE);
const isWeighted = new Uint8Array(2 * MAX_LINE << MAX_LINE);
const perDepth = (length: number): Float64Array[] =>
  Array.from({ length: 3 }, () => new Float64Array(length));
const tanglesAt = perDepth(GROUPS);
const waysAt = perDepth(GROUPS);
const coveringAt = perDepth(GROUPS);
const lossesAt = perDepth((MAX_LINE + 1) * GROUPS);
const begunAt = perDepth(MAX_LINE * GROUPS);

/** Counts the ways to lay unhit ships on free cells, and the cells they use. */
export class OpenWater {
  readonly #size: number;
  readonly #lengths: readonly number[];
  readonly #free: Int32Array;
  readonly #counts: Float64Array;
  readonly #tables: LineTables;
  readonly #splits: Split[][] = [];
  readonly #weighted: number[] = [];

  /** Reads `free` as it stands at each call, and adds cell use to `counts`. */
  constructor(
    size: number,
    lengths: readonly number[],
    free: Int32Array,
    counts: Float64Array,
  ) {
    this.#size = size;
    this.#lengths = lengths;
    this.#free = free;
    this.#counts = counts;
    this.#tables = lineTables(size, lengths);
  }

  /** The layouts of a group of ships. `finish` completes their cell counts. */
  count(ships: number): number {
    return this.#countSplits(
      this.#splits[ships] ??= splits(ships, this.#lengths),
    );
  }

  /**
   * `count` and `finish` in one, for ships that have the water to themselves.
   * Where the board is the same when flipped over its diagonal, each layout
   * with most ships across has a twin with most down, so half are enough.
   */
  countAlone(ships: number): number {
    const size = this.#size;
    const free = this.#free;
    const counts = this.#counts;
    const all = splits(ships, this.#lengths);
    const half = all.filter(({ fewLieDown }) => fewLieDown);
    const flips = 2 * half.length === all.length &&
      !this.#lengths.includes(1) &&
      free.subarray(0, size).every((row, y) => row === free[size + y]);
    const total = this.#countSplits(flips ? half : all);
    this.finish();
    if (!flips) return total;
    counts.slice().forEach((count, cell) => {
      counts[cell % size * size + Math.floor(cell / size)] += count;
    });
    return 2 * total;
  }

  #countSplits(splits: readonly Split[]): number {
    const size = this.#size;
    const free = this.#free;
    const { tangles } = this.#tables;
    let total = 0;
    for (const split of splits) {
      const { groups } = split;
      const firstLine = split.fewLieDown ? 0 : size;
      for (let index = 1; index < groups.length; index++) {
        let sum = 0;
        for (let line = firstLine; line < firstLine + size; line++) {
          sum += tangles[free[line] * GROUPS + groups[index]];
        }
        tanglesAt[0][index] = sum;
      }
      this.#layFew(split, 0);
      for (let line = firstLine; line < firstLine + size; line++) {
        this.#weigh(line, free[line], groups, waysAt[0], 1);
      }
      total += waysAt[0][groups.length - 1];
    }
    return total;
  }

  /** Adds the cells of the parallel ships, and clears the scratch space. */
  finish(): void {
    const size = this.#size;
    const counts = this.#counts;
    const { cover } = this.#tables;
    for (const slot of this.#weighted.splice(0)) {
      const line = slot >> MAX_LINE;
      const free = slot - (line << MAX_LINE);
      const first = cellOnLine(line, 0, size);
      const stride = cellOnLine(line, 1, size) - first;
      isWeighted[slot] = 0;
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

  /**
   * Given the tangles of the parallel lines in `tanglesAt[depth]`, fills
   * `waysAt[depth]` with the layouts of the remaining few plus each group.
   */
  #layFew(split: Split, depth: number): void {
    if (depth === split.few.length) {
      return untangle(split, tanglesAt[depth], waysAt[depth]);
    }
    for (let index = 0; index < split.groups.length; index++) {
      waysAt[depth][index] = 0;
    }
    const firstLine = split.fewLieDown ? this.#size : 0;
    for (let line = firstLine; line < firstLine + this.#size; line++) {
      let starts = this.#free[line];
      for (let step = 1; step < split.few[depth]; step++) starts &= starts >> 1;
      if (starts) this.#slide(split, depth, line, starts);
    }
  }

  /**
   * Slides one of the few along a line, through the berths that begin at
   * `starts`. It takes one cell from each parallel line that it crosses.
   */
  #slide(split: Split, depth: number, line: number, starts: number): void {
    const { few, groups } = split;
    const size = this.#size;
    const free = this.#free;
    const { tangles } = this.#tables;
    const before = tanglesAt[depth];
    const after = tanglesAt[depth + 1];
    const ways = waysAt[depth];
    const found = waysAt[depth + 1];
    const length = few[depth];
    const isLast = depth + 1 === few.length;
    const count = groups.length;
    const firstCrossed = line < size ? size : 0;
    const bit = 1 << line % size;

    // Running sums along the line make each berth cost the same at any length:
    // of what losing a cell does to the tangles, and of the layouts found.
    const losses = lossesAt[depth];
    const begun = begunAt[depth];
    for (let along = 0; along < size; along++) {
      const whole = free[firstCrossed + along];
      const from = whole * GROUPS;
      const to = (whole & ~bit) * GROUPS;
      for (let index = 1; index < count; index++) {
        losses[(along + 1) * GROUPS + index] = losses[along * GROUPS + index] +
          tangles[from + groups[index]] - tangles[to + groups[index]];
      }
    }

    const covering = coveringAt[depth];
    for (let index = 0; index < count; index++) covering[index] = 0;
    for (let along = 0, ships = 0; along < size; along++) {
      const here = along * GROUPS;
      const end = here + length * GROUPS;
      if (starts >> along & 1) {
        for (let index = 1; index < count; index++) {
          after[index] = before[index] - losses[end + index] +
            losses[here + index];
        }
        if (isLast) untangle(split, after, found);
        else {
          this.#toggle(line, along, length);
          this.#layFew(split, depth + 1);
          this.#toggle(line, along, length);
        }
        for (let index = 0; index < count; index++) {
          ways[index] += found[index];
          covering[index] += begun[here + index] = found[index];
        }
        ships++;
      }
      if (along >= length && starts >> along - length & 1) {
        for (let index = 0; index < count; index++) {
          covering[index] -= begun[here - length * GROUPS + index];
        }
        ships--;
      }
      if (ships === 0) continue;
      // The caller weighs the crossed line as it was; these layouts differ.
      const crossed = firstCrossed + along;
      this.#weigh(crossed, free[crossed], groups, covering, -1);
      this.#weigh(crossed, free[crossed] ^ bit, groups, covering, 1);
      this.#counts[cellOnLine(line, along, size)] += covering[count - 1];
    }
  }

  #toggle(line: number, start: number, length: number): void {
    const size = this.#size;
    const from = line < size ? size + start : start;
    this.#free[line] ^= (1 << length) - 1 << start;
    for (let crossed = from; crossed < from + length; crossed++) {
      this.#free[crossed] ^= 1 << line % size;
    }
  }

  /** A tangle in this line counts once for each layout of the other ships. */
  #weigh(
    line: number,
    free: number,
    groups: readonly number[],
    ways: Float64Array,
    sign: number,
  ): void {
    const slot = (line << MAX_LINE) + free;
    if (!isWeighted[slot]) {
      isWeighted[slot] = 1;
      this.#weighted.push(slot);
    }
    const all = groups.length - 1;
    for (let index = 1; index <= all; index++) {
      weights[slot * GROUPS + groups[index]] += sign * ways[all - index];
    }
  }
}

/** The formula of line_tables.ts, for every group of the parallel ships. */
function untangle(
  { groups, copies }: Split,
  tangles: Float64Array,
  ways: Float64Array,
): void {
  ways[0] = copies;
  for (let group = 1; group < groups.length; group++) {
    const others = group & group - 1;
    let sum = tangles[group] * copies;
    for (let rest = others; rest; rest = rest - 1 & others) {
      sum += tangles[group - rest] * ways[rest];
    }
    ways[group] = sum;
  }
}
