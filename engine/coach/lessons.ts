import { inEntries } from "../match/weapons.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { gatherKnowledge } from "../solver/knowledge.ts";
import { maxBy } from "../solver/max_by.ts";
import { type Position, shareOfBest } from "../solver/review.ts";
import {
  type Fault,
  findFault,
  LESSON_KINDS,
  type LessonKind,
} from "./faults.ts";

/** A kind of fault, with the number (from 1) of the shot that shows it best. */
export type Lesson = Fault & {
  shot: number;
};

const MOST_LESSONS = 3;

/**
 * A miss is a fault if its chance was below `share` of the best chance. It then
 * wastes 1 minus its share of a shot. A kind of fault becomes a lesson once it
 * has wasted `waste` shots. The expert level rarely reaches these limits.
 */
const LIMITS: Record<LessonKind, { share: number; waste: number }> = {
  "no-fit": { share: 0.6, waste: 1 },
  "left-wounded": { share: 0.5, waste: 0.7 },
  "misread-wounded": { share: 0.5, waste: 0.7 },
  "too-dense": { share: 0.6, waste: 1 },
  "open-water": { share: 0.6, waste: 1 },
};
const HIGHEST_SHARE = Math.max(
  ...Object.values(LIMITS).map(({ share }) => share),
);

/** Up to three lessons, the costliest first. A hit is never a fault. */
export function findLessons(
  rules: Rules,
  shots: readonly Shot[],
  positions: readonly Position[],
): Lesson[] {
  const entries = inEntries(shots);
  const faults = positions.flatMap((position, index) => {
    const share = shareOfBest(position);
    const [shot] = entries[index];
    if (shot.result !== "miss" || share >= HIGHEST_SHARE) return [];
    const known = shots.slice(0, position.known ?? index);
    const misses = known.filter(({ result }) => result === "miss").map((
      { cell },
    ) => cell);
    const fault = findFault(
      gatherKnowledge(rules, known),
      misses,
      shot.cell,
      position.bestCell,
    );
    return fault && share < LIMITS[fault.kind].share
      ? [{ fault, index, share }]
      : [];
  });

  return LESSON_KINDS.map((kind) => {
    const cases = faults.filter(({ fault }) => fault.kind === kind);
    return {
      kind,
      cases,
      waste: cases.reduce((sum, { share }) => sum + 1 - share, 0),
    };
  })
    .filter(({ kind, waste }) => waste >= LIMITS[kind].waste)
    .sort((a, b) => b.waste - a.waste)
    .slice(0, MOST_LESSONS)
    .map(({ cases }): Lesson => {
      const { fault, index } = maxBy(
        cases,
        ({ index }) => positions[index].bestChance - positions[index].chance,
      );
      return { ...fault, shot: index + 1 };
    });
}
