import { type Cell, formatCell, isOnBoard } from "../cell.ts";
import type { Rules } from "../rules.ts";
import { type Shot, type Weapon, WEAPONS } from "../shot.ts";
import type { Terms } from "./terms.ts";
import { hasWeapons } from "./turns.ts";

/** The charge that a weapon spends, and the most that a side can have. */
export const FULL_CHARGE = 4;

// How far an airstrike reaches along each diagonal.
const AIRSTRIKE_REACH = 2;

export function weaponsIn(
  { turns, weapons = WEAPONS }: Terms,
): readonly Weapon[] {
  return hasWeapons({ turns }) ? weapons : [];
}

/** A side's charge. Each miss by a single shot adds one, and a weapon spends it all. */
export function chargeAfter(shots: readonly Shot[]): number {
  const since = shots.slice(shots.findLastIndex(({ weapon }) => weapon) + 1);
  return Math.min(
    FULL_CHARGE,
    since.filter(({ result }) => result === "miss").length,
  );
}

/**
 * The cells that a weapon would fire at, in order, out of those that are `open`.
 * An airstrike is an X round its cell. A torpedo runs along its cell's row from
 * the left, as far as a rock; a hit stops it too, which this cannot know.
 */
export function cellsCovered(
  { size, rocks }: Pick<Rules, "size" | "rocks">,
  open: readonly string[],
  weapon: Weapon,
  { x, y }: Cell,
): string[] {
  const cells: Cell[] = [];
  if (weapon === "torpedo") {
    for (let x = 0; x < size && !rocks?.includes(formatCell({ x, y })); x++) {
      cells.push({ x, y });
    }
  } else {
    for (let step = -AIRSTRIKE_REACH; step <= AIRSTRIKE_REACH; step++) {
      cells.push({ x: x + step, y: y - step });
      if (step !== 0) cells.push({ x: x + step, y: y + step });
    }
  }
  return cells.filter((it) => isOnBoard(it, size)).map(formatCell).filter((
    it,
  ) => open.includes(it));
}

/** Whether aiming at either of two cells comes to the same. A torpedo is aimed at a row. */
export function isSameAim(
  weapon: string | undefined,
  one: string,
  other: string,
): boolean {
  return weapon === "torpedo" ? one[0] === other[0] : one === other;
}

/** Shots as a log lists them: each on its own, except that a weapon's are one entry. */
export function inEntries(shots: readonly Shot[]): Shot[][] {
  const entries: Shot[][] = [];
  shots.forEach((shot, at) => {
    // Two weapons never follow each other, because the second needs a charge.
    if (shot.weapon && shots[at - 1]?.weapon) entries.at(-1)!.push(shot);
    else entries.push([shot]);
  });
  return entries;
}
