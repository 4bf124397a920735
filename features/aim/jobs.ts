import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";
import { defineJob } from "@/server/workers/job.ts";

/** How well one side aimed, from 0 to 1, and what it could learn. */
export interface Judgement {
  aim: number;
  lessons: Lesson[];
}

/** Judges one side's shots, in a worker. It is a small part of a review, so it does not wait behind reviews. */
export const judgeJob = defineJob({
  module: import.meta.url,
  queue: "hints",
  work: judge,
  kept: 100,
});

function judge(
  rules: Rules,
  shots: readonly Shot[],
  volleys: readonly number[],
): Judgement {
  const positions = analyseShots(rules, shots, volleys);
  return {
    aim: reviewShots(rules, shots, positions).accuracy ?? 0,
    lessons: findLessons(rules, shots, positions),
  };
}
