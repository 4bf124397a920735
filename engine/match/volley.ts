// A volley is the shots that are fired together: one, except in Salvo and for a weapon.

import { cellNamed, cellsAround, formatCell } from "../cell.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import type { OpenFacts } from "./state.ts";
import type { Terms } from "./terms.ts";
import { firesVolleys } from "./turns.ts";

/** The cells that can still be fired at after these shots, row by row. */
export function openCells(
  { size, shipsMayTouch, rocks = [] }: Rules,
  shots: readonly Shot[],
): string[] {
  const closed = new Set([...rocks, ...shots.map(({ cell }) => cell)]);
  for (const { cells = [] } of shipsMayTouch ? [] : shots) {
    const wreck = cells.map((name) => cellNamed(name, size));
    for (const cell of cellsAround(wreck, size)) closed.add(formatCell(cell));
  }
  return Array.from(
    { length: size * size },
    (_, at) => formatCell({ x: at % size, y: Math.floor(at / size) }),
  )
    .filter((cell) => !closed.has(cell));
}

/**
 * How many cells a side's next volley has, given its shots and the other
 * side's.
 */
export function volleySize(
  { rules, turns }: Terms,
  own: readonly Shot[],
  theirs: readonly Shot[],
): number {
  if (!firesVolleys({ turns })) return 1;
  const afloat = rules.fleet.length -
    theirs.filter(({ result }) => result === "sunk").length;
  return Math.min(afloat, openCells(rules, own).length);
}

/** A side's shots, volley by volley. */
export function inVolleys(
  { shots, volleys }: Pick<OpenFacts, "shots" | "volleys">,
): Shot[][] {
  const left = [...shots];
  const groups: Shot[][] = [];
  while (left.length > 0) {
    groups.push(left.splice(0, volleys[groups.length] ?? 1));
  }
  return groups;
}

/** A side's latest volley; empty before its first. */
export function lastVolley(
  { shots, volleys }: Pick<OpenFacts, "shots" | "volleys">,
): Shot[] {
  return shots.slice(-(volleys.at(-1) ?? 1));
}
