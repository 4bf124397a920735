import type { Random } from "../random.ts";
import { type Berth, fits, freeLines, possibleBerths } from "./berths.ts";
import type { Tally } from "./count_layouts.ts";
import { coversOf, groupOf } from "./cover_hits.ts";
import { type Knowledge, WRECK } from "./knowledge.ts";

const WANTED_SAMPLES = 2000;
const MAX_TRIES = 50_000;

/**
 * Estimates the layouts of a fleet whose ships never touch, by importance
 * sampling. A sample lays the ships one by one, each in a random berth that
 * is still open, and stands for the product of the choices that it had: on
 * average, that is the true count. Equal ships count as interchangeable.
 */
export function estimateTally(knowledge: Knowledge, random: Random): Tally {
  const { rules: { size, fleet }, afloat, states } = knowledge;
  const berths = possibleBerths(knowledge);
  const hits = coversOf(knowledge, berths);
  const bits = afloat.map((kind) => groupOf(fleet, [kind]));
  const start = freeLines(knowledge);
  const free = start.slice();
  const counts = new Float64Array(size * size);
  const open: Berth[] = [];
  const laid: Berth[] = [];

  /** Lists in `open`, to spare an allocation, the berths that still fit. */
  function listOpen(ship: number): number {
    let count = 0;
    for (const berth of berths[ship]) {
      if (fits(free, berth)) open[count++] = berth;
    }
    return count;
  }

  function sample(): number {
    free.set(start);
    laid.length = 0;
    let ships = groupOf(fleet, afloat);
    let weight = 1;
    for (const { row, bit, covers } of hits) {
      if (!(free[row] & bit)) continue;
      const choices = covers.filter((it) =>
        ships & it.ship && fits(free, it.berth)
      );
      if (choices.length === 0) return 0;
      const { ship, berth } = choices[Math.floor(random() * choices.length)];
      weight *= choices.length;
      ships -= ship;
      laid.push(berth);
      claim(free, berth, size);
    }

    const unhit = bits.flatMap((bit, ship) => ships & bit ? [ship] : []);
    const last = unhit.pop();
    let twins = 1;
    for (const ship of unhit) {
      const choices = listOpen(ship);
      if (choices === 0) return 0;
      const berth = open[Math.floor(random() * choices)];
      weight *= choices;
      if (afloat[ship].length === afloat[last!].length) twins++;
      else laid.push(berth);
      claim(free, berth, size);
    }
    if (last !== undefined) {
      // Crediting all the last ship's berths, for its twins too, is less noisy
      // than drawing one, and has the same average.
      const choices = listOpen(last);
      for (let index = 0; index < choices; index++) {
        for (const cell of open[index].cells) counts[cell] += weight * twins;
      }
      weight *= choices;
    }
    for (const { cells } of laid) {
      for (const cell of cells) counts[cell] += weight;
    }
    return weight;
  }

  let total = 0;
  let tries = 0;
  for (let found = 0; found < WANTED_SAMPLES && tries < MAX_TRIES; tries++) {
    const weight = sample();
    total += weight;
    if (weight > 0) found++;
  }
  // A berth that no sample happened to use is unlikely, but not ruled out.
  for (const { cells } of berths.flat()) {
    for (const cell of cells) counts[cell] ||= total / MAX_TRIES;
  }
  const scale = tries * orderings(afloat.map(({ length }) => length));
  return {
    total: total / scale,
    counts: counts.map((count, cell) =>
      (states[cell] === WRECK ? total : Math.min(count, total)) / scale
    ),
  };
}

/** Takes a berth and the cells that touch it out of the free lines. */
function claim(free: Int32Array, berth: Berth, size: number): void {
  const first = berth.line < size ? 0 : size;
  const crossed = size - first;
  const along = berth.bits | berth.bits << 1 | berth.bits >> 1;
  const across = berth.crossBit | berth.crossBit << 1 | berth.crossBit >> 1;
  for (let line = 0; line < size; line++) {
    if (across >> line & 1) free[first + line] &= ~along;
    if (along >> line & 1) free[crossed + line] &= ~across;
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
