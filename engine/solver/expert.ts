// The expert level is a greedy heuristic on placement density. The likeliest
// cell is not always the best shot, because a game's length is decided by the
// search for its last, smallest ship. So the density is weighted towards short
// ships, towards the cheapest lattice of diagonals that is sure to hit one, and
// towards berths that no other good shot would test. Exact counts are slower,
// and make it no stronger.

import type { Random } from "../random.ts";
import {
  type Belief,
  type Berth,
  EVEN_BELIEF,
  freeLines,
  possibleBerths,
  totalBelief,
} from "./berths.ts";
import { isCountable } from "./count_layouts.ts";
import { coverHits, coversOf, groupOf } from "./cover_hits.ts";
import {
  cellNumbered,
  type Knowledge,
  UNKNOWN,
  unknownCells,
} from "./knowledge.ts";
import { densityScores } from "./simple_levels.ts";

// These were tuned by simulation; docs/solver.md has the method.
const CROWDING = 0.6;
const LATTICE_BONUS = 0.2;
const AWKWARD_BONUS = 0.55;
const SEARCH_VALUE_PER_SHIP = 0.085;
const MISS_COST = 0.25;
const OPENING_SHOTS = 4;
const OPENING_NOISE = 0.05;

/**
 * The expert level's score for each cell, with some noise in its first shots.
 */
export function expertScores(
  knowledge: Knowledge,
  random: Random,
  belief: Belief = EVEN_BELIEF,
): Float64Array {
  const { rules, states, openHits } = knowledge;
  const scores = isCountable(rules)
    ? touchingScores(knowledge, belief)
    : rules.shipsMayTouch || openHits.size > 0
    ? densityScores(knowledge, belief)
    : apartScores(knowledge, belief);
  const isOpening = openHits.size === 0 &&
    states.length - unknownCells(knowledge).length < OPENING_SHOTS;
  return isOpening
    ? scores.map((score) => score * (1 + OPENING_NOISE * random()))
    : scores;
}

/**
 * Scores for rules where ships never touch. Water next to a sunk ship is
 * revealed for free, so only a miss there is really wasted. Each cell's chance
 * of a hit is therefore divided by its chance of being next to a ship.
 */
function apartScores(knowledge: Knowledge, belief: Belief): Float64Array {
  const onShip = new Float64Array(knowledge.states.length);
  const besideShip = new Float64Array(knowledge.states.length);
  const lists = possibleBerths(knowledge);
  for (const berths of new Set(lists)) {
    const twins = lists.filter((it) => it === berths).length;
    const total = totalBelief(berths, belief) / twins;
    for (const berth of berths) {
      const chance = belief(berth) / total;
      for (const cell of berth.cells) onShip[cell] += chance;
      for (const cell of berth.around) besideShip[cell] += chance;
    }
  }
  return onShip.map((chance, cell) => chance / (besideShip[cell] + MISS_COST));
}

function touchingScores(knowledge: Knowledge, belief: Belief): Float64Array {
  const { states, afloat, openHits } = knowledge;
  const berths = possibleBerths(knowledge);
  if (openHits.size === 0) return searchValues(knowledge, berths, belief);
  const unhit = berths.map((ofShip) =>
    ofShip.filter(({ cells }) => cells.every((it) => states[it] === UNKNOWN))
  );
  const search = searchValues(knowledge, unhit, belief);
  const weight = SEARCH_VALUE_PER_SHIP * (afloat.length - 1);
  return woundedChances(knowledge, berths, unhit, belief)
    .map((chance, cell) => chance && chance + weight * search[cell]);
}

/** What a shot at each cell does for the search, the best being about 1. */
function searchValues(
  knowledge: Knowledge,
  unhit: Berth[][],
  belief: Belief,
): Float64Array {
  const { afloat, states, rules: { size } } = knowledge;
  const density = new Float64Array(states.length);
  afloat.forEach(({ length }, ship) => {
    // Long ships get found along the way, so short ones are weighted more.
    const share = 1 /
      (length * (totalBelief(unhit[ship], belief) + 1) ** CROWDING);
    for (const berth of unhit[ship]) {
      const weight = share * belief(berth);
      for (const cell of berth.cells) density[cell] += weight;
    }
  });
  let most = Number.MIN_VALUE;
  for (let cell = 0; cell < density.length; cell++) {
    most = Math.max(most, density[cell]);
  }
  for (let cell = 0; cell < density.length; cell++) density[cell] /= most;

  const lengths = afloat.map(({ length }) => length);
  const shortest = Math.min(...lengths);
  if (afloat.length === 0) return density;
  const hiding = unhit[lengths.indexOf(shortest)];
  const lattice = latticeShares(hiding, shortest, size);
  const awkward = awkwardness(hiding, density);
  for (let cell = 0; cell < density.length; cell++) {
    density[cell] *= (1 + LATTICE_BONUS * lattice[cell]) *
      (1 + AWKWARD_BONUS * awkward[cell]);
  }
  return density;
}

/**
 * Shooting every `length`-th diagonal (a lattice) is sure to hit a ship of that
 * length. Cells score more if their lattice needs fewer further shots.
 */
function latticeShares(
  hiding: Berth[],
  length: number,
  size: number,
): Float64Array {
  const { rising, falling } = diagonalsOf(size, length);
  const shares = new Float64Array(size * size);
  const needed = new Array<number>(2 * length).fill(0);
  for (const { cells } of hiding) {
    for (const cell of cells) {
      if (shares[cell]) continue;
      shares[cell] = 1;
      needed[rising[cell]]++;
      needed[falling[cell]]++;
    }
  }
  const fewest = Math.min(...needed);
  const weights = needed.map((count) => Math.exp(fewest - count));
  const sum = weights.reduce((a, b) => a + b);
  for (let cell = 0; cell < shares.length; cell++) {
    shares[cell] = (weights[rising[cell]] + weights[falling[cell]]) / sum;
  }
  return shares;
}

const diagonalsByShape = new Map<
  number,
  Record<"rising" | "falling", number[]>
>();

/** For each cell, the numbers of its rising and its falling lattice. */
function diagonalsOf(
  size: number,
  length: number,
): Record<"rising" | "falling", number[]> {
  const shape = size * 100 + length;
  let diagonals = diagonalsByShape.get(shape);
  if (!diagonals) {
    const cells = Array.from(
      { length: size * size },
      (_, cell) => cellNumbered(cell, size),
    );
    diagonals = {
      rising: cells.map(({ x, y }) => (x + y) % length),
      falling: cells.map(({ x, y }) => length + (x + size - y) % length),
    };
    diagonalsByShape.set(shape, diagonals);
  }
  return diagonals;
}

/**
 * For each cell, from 0 to 1: how poor the other cells are in the berths that
 * cover it. If no other good shot would test a berth, this cell is worth more.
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
  for (let cell = 0; cell < sums.length; cell++) {
    sums[cell] /= berths[cell] || 1;
  }
  return sums;
}

/**
 * Each cell's chance of holding a damaged ship, letting unhit ships overlap.
 */
function woundedChances(
  knowledge: Knowledge,
  berths: Berth[][],
  unhit: Berth[][],
  belief: Belief,
): Float64Array {
  const { rules, afloat, states } = knowledge;
  const bits = afloat.map((kind) => groupOf(rules.fleet, [kind]));
  const room = unhit.map((berths) => totalBelief(berths, belief));
  const counts = new Float64Array(states.length);
  const total = coverHits(
    coversOf(knowledge, berths, belief),
    groupOf(rules.fleet, afloat),
    freeLines(knowledge),
    counts,
    (ships, copies) =>
      bits.reduce(
        (ways, bit, ship) => ships & bit ? ways * room[ship] : ways,
        copies,
      ),
  );
  return counts.map((count) => count && count / total);
}
