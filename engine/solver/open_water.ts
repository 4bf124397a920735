// Counts the layouts of ships that have not been hit, without listing them. Of
// five ships, at most two lie in the rarer direction, and those few are tried
// in every berth. The rest are parallel, so inclusion–exclusion over lines
// counts them (line_tables.ts). Prefix sums along a line update that count as
// one of the few slides, and the same pass gives each cell its share.

import { cellOnLine } from "./berths.ts";
import { runStarts } from "./bits.ts";
import { crossThree, type Water } from "./cross_three.ts";
import { GROUPS, type LineTables, lineTables } from "./line_tables.ts";
import { MAX_LINE, slotFor, spendWeights, weights } from "./line_weights.ts";
import { type Split, splits } from "./splits.ts";

// Scratch arrays, shared because counting is synchronous. splits.ts explains
// the "few" and the parallel ships. A row has one number for each group of the
// parallel ships. There is a block of rows for each of the few, plus one.
const BLOCK = (MAX_LINE + 1) * GROUPS;
const scratch = (): Float64Array => new Float64Array(3 * BLOCK);
const tangled = scratch();
const ways = scratch();
const losses = scratch();
const begun = scratch();
const groups = new Int32Array(GROUPS);

/** Counts the ways to lay unhit ships on free cells, and the cells they use. */
export class OpenWater {
  readonly #size: number;
  readonly #lengths: readonly number[];
  readonly #free: Int32Array;
  readonly #counts: Float64Array;
  readonly #tables: LineTables;
  readonly #water: Water;
  readonly #splits: Split[][] = [];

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
    this.#water = { size, free, counts, tangles: this.#tables.tangles };
  }

  /**
   * The layouts of a group of ships, `copies` times over. `finish` completes
   * their cell counts.
   */
  count(ships: number, copies: number): number {
    return this.#countSplits(
      this.#splits[ships] ??= splits(ships, this.#lengths),
      copies,
    );
  }

  /** Adds the cells of the parallel ships. */
  finish(): void {
    spendWeights(this.#size, this.#tables, this.#counts);
  }

  /**
   * Does `count` and `finish` for a board with no open hits. If the board is
   * symmetric about its diagonal, only half of the layouts need counting.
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
    const total = this.#countSplits(flips ? half : all, 1);
    this.finish();
    if (!flips) return total;
    counts.slice().forEach((count, cell) => {
      counts[cell % size * size + Math.floor(cell / size)] += count;
    });
    return 2 * total;
  }

  #countSplits(splits: readonly Split[], copies: number): number {
    const size = this.#size;
    const free = this.#free;
    const { tangles } = this.#tables;
    let total = 0;
    for (const split of splits) {
      const all = split.groups.length - 1;
      const firstLine = split.fewLieDown ? 0 : size;
      for (let index = 1; index <= all; index++) {
        const group = groups[index] = split.groups[index];
        let sum = 0;
        for (let line = firstLine; line < firstLine + size; line++) {
          sum += tangles[free[line] * GROUPS + group];
        }
        tangled[index] = sum;
      }
      this.#layFew(split, 0, copies * split.copies);
      // A tangle in a line counts once for each layout of the other ships.
      for (let line = firstLine; line < firstLine + size; line++) {
        const slot = slotFor(line, free[line]);
        for (let index = 1; index <= all; index++) {
          weights[slot + groups[index]] += ways[all - index];
        }
      }
      total += ways[all];
    }
    return total;
  }

  /**
   * Given the tangles of the parallel lines in this depth's block of `tangled`,
   * fills its `ways` with the layouts of the remaining few plus each group.
   */
  #layFew(split: Split, depth: number, copies: number): void {
    const block = depth * BLOCK;
    const all = split.groups.length - 1;
    if (depth === split.few.length) return untangle(block, all, copies);
    const firstLine = split.fewLieDown ? this.#size : 0;
    if (depth === split.few.length - 1 && all === 0b111) {
      const ship = { length: split.few[depth], firstLine, copies };
      const found = crossThree(
        this.#water,
        ship,
        split.groups,
        tangled.subarray(block),
      );
      return ways.set(found, block);
    }
    for (let index = 0; index <= all; index++) ways[block + index] = 0;
    for (let line = firstLine; line < firstLine + this.#size; line++) {
      const starts = runStarts(this.#free[line], split.few[depth]);
      if (starts) this.#slide(split, depth, copies, line, starts);
    }
  }

  /**
   * Slides one of the few along a line, through the berths that begin at
   * `starts`. It takes one cell from each parallel line that it crosses.
   *
   * Running sums along the line make each berth cost the same at any length:
   * `losses`, of what losing a cell does to the tangles, and `begun`, of the
   * layouts found.
   */
  #slide(
    split: Split,
    depth: number,
    copies: number,
    line: number,
    starts: number,
  ): void {
    const size = this.#size;
    const free = this.#free;
    const { tangles } = this.#tables;
    const length = split.few[depth];
    const all = split.groups.length - 1;
    const block = depth * BLOCK;
    const next = block + BLOCK;
    const firstCrossed = line < size ? size : 0;
    const bit = 1 << line % size;

    for (let along = 0, row = block; along < size; along++, row += GROUPS) {
      const from = free[firstCrossed + along] * GROUPS;
      const to = (free[firstCrossed + along] & ~bit) * GROUPS;
      for (let index = 1; index <= all; index++) {
        losses[row + GROUPS + index] = losses[row + index] +
          tangles[from + groups[index]] - tangles[to + groups[index]];
      }
    }

    for (let along = 0, row = block; along < size; along++, row += GROUPS) {
      const isStart = starts >> along & 1;
      if (isStart) {
        for (let index = 1; index <= all; index++) {
          tangled[next + index] = tangled[block + index] -
            losses[row + length * GROUPS + index] + losses[row + index];
        }
        if (depth + 1 === split.few.length) untangle(next, all, copies);
        else {
          this.#toggle(line, along, length);
          this.#layFew(split, depth + 1, copies);
          this.#toggle(line, along, length);
        }
      }
      const upTo = row + GROUPS;
      const passed = Math.max(block, upTo - length * GROUPS);
      const crossed = firstCrossed + along;
      // The caller counts the crossed line as uncut, so correct for these
      // layouts.
      const whole = slotFor(crossed, free[crossed]);
      const cut = slotFor(crossed, free[crossed] & ~bit);
      for (let index = 0; index < all; index++) {
        const sum = begun[row + index] + isStart * ways[next + index];
        const covering = sum - begun[passed + index];
        begun[upTo + index] = sum;
        weights[whole + groups[all - index]] -= covering;
        weights[cut + groups[all - index]] += covering;
      }
      begun[upTo + all] = begun[row + all] + isStart * ways[next + all];
      this.#counts[cellOnLine(line, along, size)] += begun[upTo + all] -
        begun[passed + all];
    }
    for (let index = 0; index <= all; index++) {
      ways[block + index] += begun[block + size * GROUPS + index];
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
}

/** The formula of line_tables.ts, for every group of the parallel ships. */
function untangle(block: number, all: number, copies: number): void {
  ways[block] = copies;
  for (let group = 1; group <= all; group++) {
    const others = group & group - 1;
    let sum = tangled[block + group] * copies;
    for (let rest = others; rest; rest = rest - 1 & others) {
      sum += tangled[block + group - rest] * ways[block + rest];
    }
    ways[block + group] = sum;
  }
}
