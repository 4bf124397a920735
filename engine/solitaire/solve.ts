// Solves a Solitaire by backtracking, with forward checking on bitboards. It
// proves that a solution is the only one. Hints do not use it, because they
// must be steps that a person can follow.

import { allBerths, type Berth } from "../solver/berths.ts";
import { countBits } from "../solver/bits.ts";
import { nameOfCell } from "../solver/knowledge.ts";
import {
  agreesWithGiven,
  checkSolitaire,
  givenPieces,
  type Solitaire,
} from "./puzzle.ts";

/**
 * Up to `limit` solutions, each the names of the ships' cells, row by row. So
 * with the default limit, exactly one result proves that a puzzle is sound.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeSolitaire, solveSolitaire } from "@/engine/mod.ts";
 *
 * assert.equal(solveSolitaire(makeSolitaire("medium")).length, 1);
 * ```
 */
export function solveSolitaire(puzzle: Solitaire, limit = 2): string[][] {
  checkSolitaire(puzzle);
  if (!(limit >= 1)) {
    throw new RangeError(`limit must be 1 or more, not ${limit}`);
  }
  const search = new Search(puzzle, limit);
  search.place(0, 0);
  return search.solutions;
}

/** A berth as bit masks of columns. */
interface Option {
  berth: Berth;
  top: number;
  bottom: number;
  columns: number;
}

/** Places the ships one by one, longest first, and goes back when a line lacks room. */
class Search {
  readonly solutions: string[][] = [];
  readonly #size: number;
  readonly #limit: number;
  readonly #ships: number[];
  readonly #options: Option[][] = [];
  /** The ship squares that each line still needs: rows first, then columns. */
  readonly #needs: Int32Array;
  /** For each depth of the search, and each row, the columns that are still free. */
  readonly #free: Int32Array[];
  /** The given ship squares, which a solution must cover. */
  readonly #required: number[] = [];
  readonly #placed: Berth[] = [];

  constructor(puzzle: Solitaire, limit: number) {
    const { size, ships, rows, columns } = puzzle;
    this.#size = size;
    this.#limit = limit;
    this.#ships = [...ships].sort((a, b) => b - a);
    this.#needs = Int32Array.from([...rows, ...columns]);
    this.#free = [0, ...ships].map(() =>
      new Int32Array(size).fill(2 ** size - 1)
    );
    const given = givenPieces(puzzle);
    for (const [cell, piece] of given) {
      if (piece !== "water") this.#required.push(cell);
      else this.#free[0][Math.floor(cell / size)] &= ~(1 << cell % size);
    }
    for (const length of new Set(ships)) {
      this.#options[length] = allBerths(size, length)
        .filter((it) =>
          this.#needs[it.line] >= length && agreesWithGiven(it, given)
        )
        .map((berth) => ({
          berth,
          top: Math.floor(berth.cells[0] / size),
          bottom: Math.floor(berth.cells[length - 1] / size),
          columns: berth.line < size ? berth.bits : berth.crossBit,
        }));
    }
  }

  /** Tries ship number `depth` in each of its options, from number `from`. */
  place(depth: number, from: number): void {
    if (!this.#hasRoom(depth)) return;
    if (depth === this.#ships.length) return this.#noteSolution();
    const length = this.#ships[depth];
    const options = this.#options[length];
    for (
      let at = from;
      at < options.length && this.solutions.length < this.#limit;
      at++
    ) {
      const option = options[at];
      if (!this.#fits(depth, option)) continue;
      this.#occupy(depth, option);
      this.#addToNeeds(option.berth, -1);
      // Equal ships are placed in order, so that no solution is found twice.
      this.place(depth + 1, this.#ships[depth + 1] === length ? at + 1 : 0);
      this.#addToNeeds(option.berth, 1);
    }
  }

  /** Closes the lines that are full, and says whether the others can still be filled. */
  #hasRoom(depth: number): boolean {
    const [size, needs, free] = [this.#size, this.#needs, this.#free[depth]];
    let wanted = 0;
    for (let x = 0; x < size; x++) if (needs[size + x] > 0) wanted |= 1 << x;
    let reachable = 0;
    for (let y = 0; y < size; y++) {
      free[y] &= needs[y] > 0 ? wanted : 0;
      if (countBits(free[y]) < needs[y]) return false;
      reachable |= free[y];
    }
    return reachable === wanted &&
      this.#required.every((cell) =>
        free[Math.floor(cell / size)] >> cell % size & 1 ||
        this.#isCovered(depth, cell)
      );
  }

  #isCovered(depth: number, cell: number): boolean {
    return this.#placed.some(({ cells }, at) =>
      at < depth && cells.includes(cell)
    );
  }

  #fits(depth: number, { berth, top, bottom, columns }: Option): boolean {
    const free = this.#free[depth];
    for (let y = top; y <= bottom; y++) {
      if ((free[y] & columns) !== columns) return false;
    }
    return this.#needs[berth.line] >= berth.cells.length;
  }

  #occupy(depth: number, { berth, top, bottom, columns }: Option): void {
    const free = this.#free[depth + 1];
    free.set(this.#free[depth]);
    const last = Math.min(bottom + 1, this.#size - 1);
    for (let y = Math.max(top - 1, 0); y <= last; y++) {
      free[y] &= ~(columns | columns << 1 | columns >> 1);
    }
    this.#placed[depth] = berth;
  }

  #addToNeeds(
    { line, firstCrossed, cells: { length } }: Berth,
    change: number,
  ): void {
    this.#needs[line] += change * length;
    for (let step = 0; step < length; step++) {
      this.#needs[firstCrossed + step] += change;
    }
  }

  #noteSolution(): void {
    this.solutions.push(
      this.#placed.flatMap(({ cells }) => cells).sort((a, b) => a - b).map((
        cell,
      ) => nameOfCell(cell, this.#size)),
    );
  }
}
