// Estimates the layouts by sequential importance sampling. A sample covers the
// open hits, places the other ships one by one, and is weighted by the inverse
// of its probability, so the mean weight is the number of layouts. Rejection
// sampling would be simpler, but hardly any random fleet fits the hits.
//
// Two things reduce the variance. The damaged ships' berths are picked by a
// low-discrepancy sequence. And an undamaged ship is credited with every berth
// that the others leave it (Rao–Blackwellization).

import type { Random } from "../random.ts";
import {
  allBerths,
  type Berth,
  fits,
  freeLines,
  toggleBerth,
} from "./berths.ts";
import { countBits, lowestBitIndex, runStarts } from "./bits.ts";
import {
  copiesOf,
  type Cover,
  coversOf,
  groupOf,
  type Hit,
} from "./cover_hits.ts";
import type { Knowledge } from "./knowledge.ts";

// Stepping by the golden ratio spreads points evenly over 0 to 1.
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;
// Each pick uses up some of the point's precision, so later picks are random.
const MOST_PICKS = 3;
// Weighing this many covers takes about as long as laying a ship.
const COVERS_PER_SHIP = 40;

export class Sampler {
  readonly #knowledge: Knowledge;
  readonly #random: Random;
  readonly #hits: Hit[];
  /** For each hit's covers, roughly how many layouts have them. */
  readonly #promise: number[][];
  readonly #promiseUpTo: Float64Array;
  /** The ships afloat, longest first, each as a group of one. */
  readonly #ships: { ship: number; length: number; berths: readonly Berth[] }[];
  readonly #start: Int32Array;
  readonly #covered: Int32Array;
  readonly #free: Int32Array;
  /** By line, where the ship that is being laid can start. */
  readonly #starts: Int32Array;
  /** By line, its berths in that line and all before it. */
  readonly #upTo: Int32Array;
  /** By length and a berth's index, the layouts found with a ship there. */
  readonly #credit: Float64Array[] = [];
  #point: number;

  constructor(knowledge: Knowledge, berths: Berth[][], random: Random) {
    const { rules: { size, fleet }, afloat } = knowledge;
    this.#knowledge = knowledge;
    this.#random = random;
    this.#hits = coversOf(knowledge, berths);
    this.#promise = promiseOf(knowledge, berths, this.#hits);
    this.#promiseUpTo = new Float64Array(
      Math.max(0, ...this.#promise.map(({ length }) => length)) + 1,
    );
    this.#ships = afloat.map((kind) => ({
      ship: groupOf(fleet, [kind]),
      length: kind.length,
      berths: allBerths(size, kind.length),
    })).sort((a, b) => b.length - a.length);
    for (const { length, berths } of this.#ships) {
      this.#credit[length] = new Float64Array(berths.length);
    }
    this.#start = freeLines(knowledge);
    this.#covered = this.#start.slice();
    this.#free = this.#start.slice();
    this.#starts = this.#start.slice();
    this.#upTo = this.#start.slice();
    this.#point = random();
  }

  /** The time that a sample takes, in ships laid. */
  get cost(): number {
    return Math.max(
      1,
      this.#ships.length + this.#promise.flat().length / COVERS_PER_SHIP,
    );
  }

  /** The layouts that this many samples stand for, and those on each cell. */
  draw(samples: number): { total: number; counts: Float64Array } {
    const { size } = this.#knowledge.rules;
    let total = 0;
    for (let drawn = 0; drawn < samples; drawn++) total += this.#sample();
    const counts = new Float64Array(size * size);
    this.#credit.forEach((credit, length) => {
      for (const { cells, index } of allBerths(size, length)) {
        for (const cell of cells) counts[cell] += credit[index];
      }
      credit.fill(0);
    });
    return { total, counts };
  }

  #sample(): number {
    const free = this.#free;
    const wounded: Berth[] = [];
    const unhit: Berth[] = [];
    let ships = this.#ships.reduce((group, { ship }) => group | ship, 0);
    let weight = 1;
    free.set(this.#start);

    // The damaged ships matter most, so their berths are picked by an evenly
    // spread point rather than at random, which reduces the noise.
    this.#point = (this.#point + GOLDEN_STEP) % 1;
    let point = this.#point;
    for (let hit = 0; hit < this.#hits.length; hit++) {
      const { row, bit, covers } = this.#hits[hit];
      if (!(free[row] & bit)) continue;
      const upTo = this.#promiseUpTo;
      const sum = this.#addUpPromise(hit, ships);
      if (sum === 0) return 0;
      let chosen = 0;
      while (upTo[chosen + 1] <= point * sum && upTo[chosen + 1] < sum) {
        chosen++;
      }
      point = wounded.length < MOST_PICKS
        ? (point * sum - upTo[chosen]) / (upTo[chosen + 1] - upTo[chosen])
        : this.#random();
      weight *= sum / this.#promise[hit][chosen];
      ships -= covers[chosen].ship;
      wounded.push(covers[chosen].berth);
      this.#claim(covers[chosen].berth);
    }

    this.#covered.set(free);
    for (const { ship, length, berths } of this.#ships) {
      if (!(ships & ship)) continue;
      const choices = this.#findStarts(length);
      if (choices === 0) return 0;
      weight *= choices;
      const berth = berths[
        this.#indexOfChoice(length, Math.floor(this.#random() * choices))
      ];
      unhit.push(berth);
      this.#claim(berth);
    }
    for (const { cells, index } of wounded) {
      this.#credit[cells.length][index] += weight;
    }
    this.#creditUnhit(unhit, weight);
    return weight;
  }

  /**
   * Fills `#promiseUpTo` with the covers that these ships can still give a hit.
   */
  #addUpPromise(hit: number, ships: number): number {
    const { covers } = this.#hits[hit];
    let sum = 0;
    for (let at = 0; at < covers.length; at++) {
      if (ships & covers[at].ship && fits(this.#free, covers[at].berth)) {
        sum += copiesOf(covers[at], ships) * this.#promise[hit][at];
      }
      this.#promiseUpTo[at + 1] = sum;
    }
    return sum;
  }

  /**
   * Credits a ship with every berth that the other ships leave free, not only
   * the sampled one. The mean is the same, with far less noise. It is done for
   * one ship of each length, which counts for all of that length.
   */
  #creditUnhit(unhit: readonly Berth[], weight: number): void {
    const { size } = this.#knowledge.rules;
    let twins = 0;
    for (let lifted = 0; lifted < unhit.length; lifted++) {
      const { length } = unhit[lifted].cells;
      twins++;
      if (unhit[lifted + 1]?.cells.length === length) continue;
      this.#free.set(this.#covered);
      for (const berth of unhit) {
        if (berth !== unhit[lifted]) this.#claim(berth);
      }
      const choices = this.#findStarts(length);
      const share = weight * twins / choices;
      const credit = this.#credit[length];
      for (let line = 0; line === 0 || this.#upTo[line - 1] < choices; line++) {
        for (let starts = this.#starts[line]; starts; starts &= starts - 1) {
          credit[line * (size - length + 1) + lowestBitIndex(starts)] += share;
        }
      }
      twins = 0;
    }
  }

  /** Fills `#starts` for a ship, and gives the number of its berths. */
  #findStarts(length: number): number {
    const { size } = this.#knowledge.rules;
    // A one-cell ship is the same ship across and down.
    const lines = length === 1 ? size : 2 * size;
    let count = 0;
    for (let line = 0; line < lines; line++) {
      this.#starts[line] = runStarts(this.#free[line], length);
      count += countBits(this.#starts[line]);
      this.#upTo[line] = count;
    }
    return count;
  }

  /**
   * The index of one of the berths in `#starts`, by a number below their count.
   */
  #indexOfChoice(length: number, choice: number): number {
    let line = 0;
    while (choice >= this.#upTo[line]) line++;
    let starts = this.#starts[line];
    for (let after = choice + 1; after < this.#upTo[line]; after++) {
      starts &= starts - 1;
    }
    return line * (this.#knowledge.rules.size - length + 1) +
      lowestBitIndex(starts);
  }

  /**
   * Takes a berth, and any cells that must stay clear of it, out of `#free`.
   */
  #claim(berth: Berth): void {
    const { size, shipsMayTouch } = this.#knowledge.rules;
    const free = this.#free;
    if (shipsMayTouch) return toggleBerth(free, berth);
    const first = berth.line < size ? 0 : size;
    const widened = (bits: number): number =>
      (bits | bits << 1 | bits >> 1) & (1 << size) - 1;
    const along = widened(berth.bits);
    const across = widened(berth.crossBit);
    for (let lines = across; lines; lines &= lines - 1) {
      free[first + lowestBitIndex(lines)] &= ~along;
    }
    for (let lines = along; lines; lines &= lines - 1) {
      free[size - first + lowestBitIndex(lines)] &= ~across;
    }
  }
}

/**
 * The sampling weight of each way to cover each hit. It is lower for a ship
 * with many other berths, and higher for a berth that covers more hits.
 */
function promiseOf(
  { rules, afloat, openHits }: Knowledge,
  berths: Berth[][],
  hits: Hit[],
): number[][] {
  const room = new Map(
    afloat.map((
      kind,
      index,
    ) => [groupOf(rules.fleet, [kind]), berths[index].length]),
  );
  const chanceOf = ({ ship }: Cover): number => 1 / room.get(ship)!;
  const hitChances = new Map([...openHits.keys()].map((cell, hit) => [
    cell,
    hits[hit].covers.reduce((sum, cover) => sum + chanceOf(cover), 0),
  ]));
  return hits.map(({ covers }) =>
    covers.map((cover) =>
      cover.berth.cells.reduce(
        (promise, cell) => promise / (hitChances.get(cell) ?? 1),
        chanceOf(cover),
      )
    )
  );
}
