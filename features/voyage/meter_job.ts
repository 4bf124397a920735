import { LRUCache } from "lru-cache";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { type Odds, oddsAfter } from "@/engine/solver/odds.ts";
import {
  analyseShots,
  reviewShots,
  type Verdict,
} from "@/engine/solver/review.ts";
import { defineJob } from "@/server/workers/job.ts";

// Enough for a class in the middle of the longest mission, so that each new
// shot costs one position and not a whole game.
const solved = new LRUCache<string, Odds>({ max: 2000 });

/** The aim of a game that is still going on, and the verdict on its latest shot. */
export const meterJob = defineJob({
  module: import.meta.url,
  queue: "hints",
  work: judgeSoFar,
});

function judgeSoFar(
  rules: Rules,
  shots: readonly Shot[],
  volleys: readonly number[],
): { aim: number; latest: Verdict } {
  const positions = analyseShots(rules, shots, volleys, (before) => {
    const key = JSON.stringify([rules, before]);
    const odds = solved.get(key) ?? oddsAfter(rules, before, true);
    solved.set(key, odds);
    return odds;
  });
  const review = reviewShots(rules, shots, positions);
  return { aim: review.accuracy ?? 0, latest: review.shots.at(-1)!.verdict };
}
