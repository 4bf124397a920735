import type { Random } from "../random.ts";
import { type Berth, freeLines, possibleBerths } from "./berths.ts";
import { isCountable } from "./count_layouts.ts";
import { coverHits, coversOf, groupOf } from "./cover_hits.ts";
import { type Knowledge, UNKNOWN } from "./knowledge.ts";
import { densityScores } from "./simple_levels.ts";

// These were tuned by simulation; docs/solver.md has the method.
const CROWDING = 0.6;
const LATTICE_BONUS = 0.2;
const AWKWARD_BONUS = 0.55;
const SEARCH_VALUE_PER_SHIP = 0.085;
const MISS_COST = 0.25;
const OPENING_SHOTS = 4;
const OPENING_NOISE = 0.05;

/** Expert's score for each cell, with a little chance in its opening. */
export function expertScores(
  knowledge: Knowledge,
  random: Random,
): Float64Array {
  const { rules, states, openHits } = knowledge;
  const scores = isCountable(rules)
    ? touchingScores(knowledge)
    : rules.shipsMayTouch || openHits.size > 0
    ? densityScores(knowledge)
    : apartScores(knowledge);
  const known = states.filter((state) => state !== UNKNOWN).length;
  return known < OPENING_SHOTS && openHits.size === 0
    ? scores.map((score) => score * (1 + OPENING_NOISE * random()))
    : scores;
}

/**
 * Where ships never touch, the water round each is marked for free. The hunt
 * for the boats will try most other water anyway, so only a miss beside a ship
 * is really wasted: weigh the chance of a hit against the chance of that.
 */
function apartScores(knowledge: Knowledge): Float64Array {
  const onShip = new Float64Array(knowledge.states.length);
  const besideShip = new Float64Array(knowledge.states.length);
  for (const berths of possibleBerths(knowledge)) {
    for (const { cells, around } of berths) {
      for (const cell of cells) onShip[cell] += 1 / berths.length;
      for (const cell of around) besideShip[cell] += 1 / berths.length;
    }
  }
  return onShip.map((chance, cell) => chance / (besideShip[cell] + MISS_COST));
}

/**
 * The likeliest cell is not always the best shot: a game's length is decided
 * by the search for its last, smallest ship. So expert prefers shots that also
 * advance that search, even while it finishes off a wounded ship.
 */
function touchingScores(knowledge: Knowledge): Float64Array {
  const { states, afloat, openHits } = knowledge;
  const berths = possibleBerths(knowledge);
  if (openHits.size === 0) return searchValues(knowledge, berths);
  const unhit = berths.map((ofShip) =>
    ofShip.filter(({ cells }) => cells.every((it) => states[it] === UNKNOWN))
  );
  const search = searchValues(knowledge, unhit);
  const weight = SEARCH_VALUE_PER_SHIP * (afloat.length - 1);
  return woundedChances(knowledge, berths, unhit)
    .map((chance, cell) => chance && chance + weight * search[cell]);
}

/** What a shot at each cell does for the search, the best being about 1. */
function searchValues(knowledge: Knowledge, unhit: Berth[][]): Float64Array {
  const { afloat, states, rules: { size } } = knowledge;
  const density = new Float64Array(states.length);
  afloat.forEach(({ length }, ship) => {
    // Long ships turn up by the way; short ones have to be looked for.
    const weight = 1 / (length * (unhit[ship].length + 1) ** CROWDING);
    for (const { cells } of unhit[ship]) {
      for (const cell of cells) density[cell] += weight;
    }
  });
  const most = density.reduce((a, b) => Math.max(a, b)) || 1;
  for (let cell = 0; cell < density.length; cell++) density[cell] /= most;

  const lengths = afloat.map(({ length }) => length);
  const shortest = Math.min(...lengths);
  if (afloat.length === 0) return density;
  const hiding = unhit[lengths.indexOf(shortest)];
  const lattice = latticeShares(hiding, shortest, size);
  const awkward = awkwardness(hiding, density);
  return density.map((value, cell) =>
    value * (1 + LATTICE_BONUS * lattice[cell]) *
    (1 + AWKWARD_BONUS * awkward[cell])
  );
}

/**
 * Every `length`-th diagonal meets every berth of that length. The fewer cells
 * such a lattice still needs, the larger the share (of 1) that its cells get.
 */
function latticeShares(
  hiding: Berth[],
  length: number,
  size: number,
): Float64Array {
  const rising = (cell: number): number =>
    (cell % size + Math.floor(cell / size)) % length;
  const falling = (cell: number): number =>
    length + (cell % size + size - Math.floor(cell / size)) % length;
  const isNeeded = new Float64Array(size * size);
  for (const { cells } of hiding) for (const cell of cells) isNeeded[cell] = 1;
  const needed = new Array<number>(2 * length).fill(0);
  isNeeded.forEach((is, cell) => {
    needed[rising(cell)] += is;
    needed[falling(cell)] += is;
  });
  const fewest = Math.min(...needed);
  const weights = needed.map((count) => Math.exp(fewest - count));
  const sum = weights.reduce((a, b) => a + b);
  return isNeeded.map((_, cell) =>
    (weights[rising(cell)] + weights[falling(cell)]) / sum
  );
}

/**
 * From 0 to 1: how poor the other cells of the berths through a cell are.
 * A berth that no other good shot would test is worth testing from here.
 */
function awkwardness(hiding: Berth[], density: Float64Array): Float64Array {
  const sums = new Float64Array(density.length);
  const berths = new Float64Array(density.length);
  for (const { cells } of hiding) {
    for (const cell of cells) {
      let bestOther = 0;
      for (const other of cells) {
        if (other !== cell) bestOther = Math.max(bestOther, density[other]);
      }
      sums[cell] += 1 - bestOther;
      berths[cell]++;
    }
  }
  return sums.map((sum, cell) => sum && sum / berths[cell]);
}

/**
 * Each cell's chance of holding a wounded ship; unhit ships may overlap here.
 */
function woundedChances(
  knowledge: Knowledge,
  berths: Berth[][],
  unhit: Berth[][],
): Float64Array {
  const { rules, afloat, states } = knowledge;
  const bits = afloat.map((kind) => groupOf(rules.fleet, [kind]));
  const counts = new Float64Array(states.length);
  const total = coverHits(
    coversOf(knowledge, berths),
    groupOf(rules.fleet, afloat),
    freeLines(knowledge),
    counts,
    (ships) =>
      bits.reduce(
        (ways, bit, ship) => ships & bit ? ways * unhit[ship].length : ways,
        1,
      ),
  );
  return counts.map((count) => count && count / total);
}
