// Judges a finished hunt. Each shot's chance of a hit is compared with the
// likeliest cell's, in the position before it. Aim is the mean of those ratios,
// and luck is the hits made less the hits expected.

import { cellNamed } from "../cell.ts";
import { inVolleys, openCells } from "../match/volley.ts";
import { inEntries } from "../match/weapons.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { isCountable } from "./count_layouts.ts";
import { maxBy } from "./max_by.ts";
import { type Odds, oddsAfter } from "./odds.ts";

/** The odds just before one shot. */
export interface Position {
  layouts: number;
  /** The shot's own chance of a hit. */
  chance: number;
  bestCell: string;
  bestChance: number;
  /** In Salvo and with weapons, how many shots had been answered before its turn. */
  known?: number;
}

/** How a shot's chance compares with the likeliest cell's. */
export type Verdict =
  | "likeliest"
  | "close"
  | "fair"
  | "long-shot"
  | "impossible"
  /** A weapon is not judged. */
  | "weapon";

export interface ReviewedShot extends Position {
  cell: string;
  verdict: Verdict;
}

/** The review of a whole game. Shots are numbered from 1, and a weapon counts as one. */
export interface Review {
  exact: boolean;
  /** The mean of chance ÷ best chance over the single shots; null if there was none. */
  accuracy: number | null;
  /** Hits made, less the sum of the shots' chances. */
  luck: number;
  shots: ReviewedShot[];
}

/**
 * Solves the position before each volley, which is the slow part of a review.
 * Each shot is compared with the likeliest cell outside its own volley.
 * `solve` lets a caller remember the positions of a game that is still going on.
 */
export function analyseShots(
  rules: Rules,
  shots: readonly Shot[],
  volleys: readonly number[] = [],
  solve = (before: readonly Shot[]): Odds => oddsAfter(rules, before, true),
): Position[] {
  const positions: Position[] = [];
  for (const volley of inVolleys({ shots, volleys })) {
    const known = shots.indexOf(volley[0]);
    const before = shots.slice(0, known);
    const { layouts, chances } = solve(before);
    const chanceAt = (cell: string): number => {
      const { x, y } = cellNamed(cell, rules.size);
      return chances[y][x];
    };
    const { aimedAt } = volley[0];
    if (aimedAt) {
      const chance = chanceAt(aimedAt);
      positions.push({
        layouts,
        chance,
        bestCell: aimedAt,
        bestChance: chance,
        known,
      });
      continue;
    }
    const open = openCells(rules, before);
    for (const { cell } of volley) {
      const rivals = open.filter((it) =>
        it === cell || !volley.some((shot) => shot.cell === it)
      );
      const bestCell = maxBy(rivals, chanceAt);
      positions.push({
        layouts,
        chance: chanceAt(cell),
        bestCell,
        bestChance: chanceAt(bestCell),
        ...volleys.length > 0 && { known },
      });
    }
  }
  return positions;
}

/** Turns the solved positions into verdicts and figures. */
export function reviewShots(
  rules: Rules,
  shots: readonly Shot[],
  positions: readonly Position[],
): Review {
  const firsts = inEntries(shots).map(([shot]) => shot);
  const numbers = firsts.flatMap(({ weapon }, index) =>
    weapon ? [] : [index + 1]
  );
  const sum = (of: (position: Position) => number): number =>
    numbers.reduce((total, number) => total + of(positions[number - 1]), 0);
  const hits =
    shots.filter(({ result, weapon }) => result !== "miss" && !weapon).length;
  return {
    exact: isCountable(rules),
    accuracy: numbers.length ? sum(shareOfBest) / numbers.length : null,
    luck: hits - sum(({ chance }) => chance),
    shots: positions.map((position, index) => ({
      cell: firsts[index].aimedAt ?? firsts[index].cell,
      ...position,
      verdict: firsts[index].weapon
        ? "weapon"
        : verdictOn(shareOfBest(position)),
    })),
  };
}

/** A shot's chance as a share of the likeliest cell's. */
export function shareOfBest({ chance, bestChance }: Position): number {
  // Late in a volley, every remaining cell may have a chance of 0.
  return bestChance === 0 ? 1 : chance / bestChance;
}

/** The verdict on a shot with this share of the best chance. */
export function verdictOn(share: number): Verdict {
  if (share >= 1) return "likeliest";
  if (share >= 0.85) return "close";
  if (share >= 0.5) return "fair";
  return share > 0 ? "long-shot" : "impossible";
}
