// Explains what was wrong with one poor shot, in facts that a lesson can quote.

import type { Placement } from "../placement.ts";
import {
  allBerths,
  type Berth,
  fits,
  freeLines,
  placementOf,
  possibleBerths,
} from "../solver/berths.ts";
import { countBits } from "../solver/bits.ts";
import {
  cellNumbered,
  EMPTY,
  type Knowledge,
  nameOfCell,
  numberOfCell,
  OPEN_HIT,
} from "../solver/knowledge.ts";
import { maxBy } from "../solver/max_by.ts";

/** What a lesson can be about. */
export const LESSON_KINDS = [
  "no-fit",
  "left-wounded",
  "misread-wounded",
  "too-dense",
  "open-water",
] as const;

export type LessonKind = typeof LESSON_KINDS[number];

/** What was wrong with a shot. `hull` is a ship to draw as an illustration. */
export type Fault =
  & { hull: Placement }
  & (
    /** Not even the shortest ship afloat could lie on the cell. */
    | { kind: "no-fit"; ships: number }
    | { kind: "left-wounded"; hit: string }
    /**
     * The shot was off a line of hits, diagonal to a hit, or on its cramped
     * side.
     */
    | { kind: "misread-wounded"; hit: string; how: "line" | "corner" | "room" }
    /**
     * The shot was so near a miss that the shortest ship fitted in few `ways`.
     */
    | { kind: "too-dense"; miss: string; ways: number }
    | { kind: "open-water" }
  );

/**
 * The fault in firing at `cell` when `better` was much likelier. `misses` are
 * the cells that had been missed. Undefined if no simple reason is true.
 */
export function findFault(
  knowledge: Knowledge,
  misses: readonly string[],
  cell: string,
  better: string,
): Fault | undefined {
  const { size } = knowledge.rules;
  const [fired, wanted] = [cell, better].map((it) => numberOfCell(it, size));
  const noFit = knowledge.states[fired] !== EMPTY && noFitAt(knowledge, fired);
  if (noFit) return noFit;
  return knowledge.openHits.size > 0
    ? woundedFault(knowledge, fired, wanted)
    : searchFault(
      knowledge,
      misses.map((it) => numberOfCell(it, size)),
      fired,
      wanted,
    );
}

function noFitAt(knowledge: Knowledge, fired: number): Fault | undefined {
  const { rules: { size }, afloat } = knowledge;
  const free = freeLines(knowledge);
  const tries = through(allBerths(size, shortestAfloat(knowledge)), fired);
  if (tries.some((berth) => fits(free, berth))) return undefined;
  // The placement that nearly fits shows best what is in the way.
  const nearest = maxBy(
    tries,
    ({ line, bits }) => countBits(free[line] & bits),
  );
  return {
    kind: "no-fit",
    ships: afloat.length,
    hull: placementOf(nearest, size),
  };
}

function woundedFault(
  knowledge: Knowledge,
  fired: number,
  wanted: number,
): Fault | undefined {
  const { rules: { size }, openHits, states } = knowledge;
  const hitAt = (from: number, ...gaps: string[]): number | undefined =>
    [...openHits.keys()].find((hit) =>
      gaps.includes(String(gap(hit, from, size)))
    );
  const wounded = hitAt(wanted, "0,1", "1,0");
  const berths = through(possibleBerths(knowledge).flat(), wanted);
  if (wounded === undefined || berths.length === 0) return undefined;
  const hitsIn = ({ cells }: Berth): number =>
    cells.filter((it) => states[it] === OPEN_HIT).length;
  const likely = maxBy(berths, hitsIn);
  const hull = placementOf(likely, size);

  const beside = hitAt(fired, "0,1", "1,0");
  const corner = hitAt(fired, "1,1");
  // If two ships are damaged and the better shot is at the other one, the
  // lesson would be confusing, so give none.
  const near = beside ?? corner;
  if (near !== undefined && !hitsJoinedTo(knowledge, wounded).has(near)) {
    return undefined;
  }
  const hit = nameOfCell(near ?? wounded, size);
  const kind = "misread-wounded";
  if (beside === undefined) {
    return corner === undefined
      ? { kind: "left-wounded", hit, hull }
      : { kind, how: "corner", hit, hull };
  }
  const step = hull.direction === "down" ? size : 1;
  const isInLine = likely.cells.includes(beside) &&
    [beside - step, beside + step]
      .some((it) => likely.cells.includes(it) && states[it] === OPEN_HIT);
  const isOffLine = isInLine && Math.abs(fired - beside) !== step;
  return { kind, how: isOffLine ? "line" : "room", hit, hull };
}

/** All the open hits that are connected to this one through neighbours. */
function hitsJoinedTo(
  { rules: { size }, openHits }: Knowledge,
  hit: number,
): Set<number> {
  const joined = new Set([hit]);
  for (const from of joined) {
    for (const [other, ship] of openHits) {
      const [across, down] = gap(from, other, size);
      if (across + down === 1 && ship === openHits.get(hit)) joined.add(other);
    }
  }
  return joined;
}

function searchFault(
  knowledge: Knowledge,
  misses: number[],
  fired: number,
  wanted: number,
): Fault | undefined {
  const { size } = knowledge.rules;
  const shortest = shortestAfloat(knowledge);
  const berths = [...new Set(possibleBerths(knowledge))].flat();
  const short = berths.filter(({ cells }) => cells.length === shortest);
  const ways = through(short, fired).length;
  const roomier = through(short, wanted);
  const distance = (miss: number): number => {
    const [across, down] = gap(miss, fired, size);
    return across && down ? Infinity : across + down;
  };
  const [near] = misses.filter((it) => distance(it) < shortest).sort((a, b) =>
    distance(a) - distance(b)
  );
  if (near !== undefined && ways > 0 && 2 * ways <= roomier.length) {
    const hull = placementOf(roomier[roomier.length >> 2], size);
    return { kind: "too-dense", miss: nameOfCell(near, size), ways, hull };
  }
  // Where ships never touch, an edge can be likelier with no more room at all.
  if (through(berths, fired).length >= through(berths, wanted).length) {
    return undefined;
  }
  const longest = maxBy(through(berths, wanted), ({ cells }) => cells.length);
  return { kind: "open-water", hull: placementOf(longest, size) };
}

function shortestAfloat({ afloat }: Knowledge): number {
  return Math.min(...afloat.map(({ length }) => length));
}

function through(berths: readonly Berth[], cell: number): Berth[] {
  return berths.filter(({ cells }) => cells.includes(cell));
}

/** How far apart two cells are, across and down. */
function gap(first: number, second: number, size: number): [number, number] {
  const [a, b] = [cellNumbered(first, size), cellNumbered(second, size)];
  return [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
}
