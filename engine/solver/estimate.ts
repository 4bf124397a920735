// The odds under rules that cannot be counted exactly. This draws batches from
// sampler.ts until the standard error, estimated by batch means, is small or
// the work reaches a limit. It then averages cells that mirror each other.

import type { Random } from "../random.ts";
import { SYMMETRIES, transformCell } from "../symmetries.ts";
import { chancesAlone, possibleBerths } from "./berths.ts";
import type { Tally } from "./count_layouts.ts";
import {
  cellNumbered,
  EMPTY,
  type Knowledge,
  UNKNOWN,
  WRECK,
} from "./knowledge.ts";
import { Sampler } from "./sampler.ts";

const BATCH = 96;
const FEWEST_BATCHES = 6;
// An error of 1.5 points in a chance is then over four standard errors.
const STANDARD_ERROR = 0.0035;
// Limits on the time, measured in ships placed. A rough estimate is usually
// accurate for up to five ships, and rough for more.
const MOST_WORK = 200_000;
const MOST_WORK_IF_ROUGH = { small: 24_000, large: 8_000 };
const LEAST_CHANCE = 1e-5;

/**
 * Estimates the layouts under any rules, sampling until every cell's chance is
 * steady. Where ships never touch, equal ships count as interchangeable.
 */
export function estimateTally(
  knowledge: Knowledge,
  random: Random,
  isRough = false,
): Tally & { hasSample: boolean } {
  const { rules, afloat, states } = knowledge;
  const berths = possibleBerths(knowledge);
  const sampler = new Sampler(knowledge, berths, random);
  const work = isRough
    ? MOST_WORK_IF_ROUGH[afloat.length <= 5 ? "small" : "large"]
    : MOST_WORK;
  const mostBatches = work / sampler.cost / BATCH;
  const batches = new Batches(states.length);
  while (
    batches.count < mostBatches &&
    (batches.count < FEWEST_BATCHES || batches.worstError() > STANDARD_ERROR)
  ) {
    batches.add(sampler.draw(BATCH));
  }

  // A board can be so tight that no sample fits.
  const chances = batches.total > 0
    ? batches.counts.map((count) => count / batches.total)
    : chancesAlone(berths, states.length);
  // A berth that no sample happened to use is unlikely, but not ruled out.
  for (const { cells } of berths.flat()) {
    for (const cell of cells) chances[cell] ||= LEAST_CHANCE;
  }
  const swaps = rules.shipsMayTouch
    ? 1
    : orderings(afloat.map(({ length }) => length));
  const total = batches.total / (batches.count * BATCH * swaps) || 1;
  return {
    hasSample: batches.total > 0,
    total,
    counts: evenOutMirrors(knowledge, chances).map((chance, cell) =>
      states[cell] === UNKNOWN
        ? total * Math.min(1, chance)
        : states[cell] === EMPTY
        ? 0
        : total
    ),
  };
}

/** The sum of some tallies. Their standard error is estimated by batch means. */
class Batches {
  count = 0;
  total = 0;
  readonly counts: Float64Array;
  #totalSquares = 0;
  readonly #squares: Float64Array;
  readonly #products: Float64Array;

  constructor(cells: number) {
    this.counts = new Float64Array(cells);
    this.#squares = new Float64Array(cells);
    this.#products = new Float64Array(cells);
  }

  add({ total, counts }: Tally): void {
    this.count++;
    this.total += total;
    this.#totalSquares += total ** 2;
    counts.forEach((count, cell) => {
      this.counts[cell] += count;
      this.#squares[cell] += count ** 2;
      this.#products[cell] += count * total;
    });
  }

  /**
   * The largest standard error of any cell's chance, from the batches' spread.
   */
  worstError(): number {
    // While one batch outweighs all the rest, the spread is meaningless.
    if (this.total ** 2 <= this.#totalSquares * 2) return Infinity;
    let worst = 0;
    this.counts.forEach((count, cell) => {
      const chance = count / this.total;
      const spread = this.#squares[cell] - 2 * chance * this.#products[cell] +
        chance ** 2 * this.#totalSquares;
      worst = Math.max(worst, spread);
    });
    return Math.sqrt(worst * this.count / (this.count - 1)) / this.total;
  }
}

/** The ways in which ships of equal length can swap places. */
function orderings(lengths: number[]): number {
  return lengths.reduce(
    (product, length, index) =>
      product *
      lengths.slice(0, index + 1).filter((it) => it === length).length,
    1,
  );
}

/**
 * Averages values over cells that are mirror images in the current position.
 */
export function evenOutMirrors(
  { rules: { size }, states, openHits }: Knowledge,
  values: Float64Array,
): Float64Array {
  const cells = Array.from(states.keys());
  // For the ships afloat, a wreck blocks a cell just as a miss does.
  const stateOf = (cell: number): number =>
    states[cell] === WRECK ? EMPTY : states[cell];
  const images = SYMMETRIES.map((symmetry) =>
    cells.map((cell) => {
      const { x, y } = transformCell(cellNumbered(cell, size), size, symmetry);
      return y * size + x;
    })
  ).filter((image) =>
    cells.every((cell) =>
      stateOf(cell) === stateOf(image[cell]) &&
      openHits.get(cell) === openHits.get(image[cell])
    )
  );
  if (images.length === 1) return values;
  // Added in one order, so that mirror images agree to the last digit.
  return values.map((_, cell) =>
    images.map((image) => image[cell]).sort((a, b) => a - b)
      .reduce((sum, it) => sum + values[it], 0) / images.length
  );
}
