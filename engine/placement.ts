import { type Cell, formatCell, isOnBoard } from "./cell.ts";
import type { Random } from "./random.ts";
import type { Rules } from "./rules.ts";

/** The ways in which a straight ship can lie. */
export const DIRECTIONS = ["across", "down"] as const;

/** The way in which a straight ship lies. */
export type Direction = typeof DIRECTIONS[number];

/** Where a straight ship lies; `x` and `y` are its top left cell. */
export interface Placement extends Cell {
  readonly length: number;
  readonly direction: Direction;
}

/** One placement for each ship of a rule set, in the rule set's order. */
export type Layout = readonly Placement[];

/** Why a ship cannot lie somewhere; `other` is an index into the fleet. */
export type Clash =
  | { reason: "off_board" | "rock" }
  | { reason: "overlaps" | "touches"; other: number };

// Sea Battle, the tightest built-in fleet, needs about 4,000 draws.
const MAX_DRAWS = 300_000;

/** The cells of a placement, from its top left. */
export function placementCells(placement: Placement): Cell[] {
  const cells: Cell[] = [];
  const { x, y, length, direction } = placement;
  for (let step = 0; step < length; step++) {
    cells.push(direction === "down" ? { x, y: y + step } : { x: x + step, y });
  }
  return cells;
}

/** The bottom right cell of a placement. */
export function lastCell({ x, y, length, direction }: Placement): Cell {
  return direction === "down"
    ? { x, y: y + length - 1 }
    : { x: x + length - 1, y };
}

/** The placement that runs from one cell rightwards or down to another. */
export function placementBetween(first: Cell, last: Cell): Placement {
  const { x, y } = first;
  return last.y > y
    ? { x, y, length: last.y - y + 1, direction: "down" }
    : { x, y, length: last.x - x + 1, direction: "across" };
}

/** What stops ship number `index` from lying at `placement`, if anything. */
export function findClash(
  rules: Rules,
  layout: Layout,
  index: number,
  placement: Placement,
): Clash | undefined {
  const end = lastCell(placement);
  if (!isOnBoard(placement, rules.size) || !isOnBoard(end, rules.size)) {
    return { reason: "off_board" };
  }
  if (
    rules.rocks &&
    placementCells(placement).some((cell) =>
      rules.rocks!.includes(formatCell(cell))
    )
  ) {
    return { reason: "rock" };
  }
  let touch: Clash | undefined;
  for (let other = 0; other < layout.length; other++) {
    if (other === index) continue;
    const otherEnd = lastCell(layout[other]);
    const distance = Math.max(
      layout[other].x - end.x,
      layout[other].y - end.y,
      placement.x - otherEnd.x,
      placement.y - otherEnd.y,
    );
    if (distance <= 0) return { reason: "overlaps", other };
    if (distance === 1 && !rules.shipsMayTouch) {
      touch = { reason: "touches", other };
    }
  }
  return touch;
}

/**
 * A ship given a quarter turn: the nearest legal placement that crosses its
 * old cells, or else the plain turn about its first cell, which will clash.
 */
export function rotated(
  rules: Rules,
  layout: Layout,
  index: number,
): Placement {
  const ship = layout[index];
  const direction: Direction = ship.direction === "down" ? "across" : "down";
  const turns = placementCells(ship).flatMap(({ x, y }) =>
    Array.from({ length: ship.length }, (_, back): Placement => ({
      x: direction === "across" ? x - back : x,
      y: direction === "down" ? y - back : y,
      length: ship.length,
      direction,
    }))
  );
  return turns.find((it) => !findClash(rules, layout, index, it)) ?? turns[0];
}

/**
 * A layout drawn uniformly from all legal ones. A clash redraws the whole
 * fleet, because redrawing one ship would favour some layouts.
 */
export function randomLayout(rules: Rules, random: Random): Layout {
  const { size, fleet } = rules;
  const draws = fleet.every(({ length }) => length <= size) ? MAX_DRAWS : 0;
  for (let draw = 0; draw < draws; draw++) {
    const layout: Placement[] = [];
    for (const { length } of fleet) {
      const placement = randomPlacement(size, length, random);
      if (findClash(rules, layout, layout.length, placement)) break;
      layout.push(placement);
    }
    if (layout.length === fleet.length) return layout;
  }
  const lengths = fleet.map(({ length }) => length).join(", ");
  throw new RangeError(
    `Could not fit ships of ${lengths} on a ${size}×${size} board`,
  );
}

function randomPlacement(
  size: number,
  length: number,
  random: Random,
): Placement {
  const line = Math.floor(random() * size);
  const start = Math.floor(random() * (size - length + 1));
  return length > 1 && random() < 0.5
    ? { x: line, y: start, length, direction: "down" }
    : { x: start, y: line, length, direction: "across" };
}
