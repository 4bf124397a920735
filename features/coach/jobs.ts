import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { tenthsMoreExposed } from "@/engine/coach/par.ts";
import type { Layout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import {
  inRows,
  isCountable,
  type Tally,
  tallyExactly,
} from "@/engine/solver/count_layouts.ts";
import { estimateTally } from "@/engine/solver/estimate.ts";
import {
  gatherKnowledge,
  type Knowledge,
  WRECK,
} from "@/engine/solver/knowledge.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { analyseShots, reviewShots } from "@/engine/solver/review.ts";
import type { Analysis } from "@/features/coach/review/review.ts";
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

/** The input for analysing one side of a finished game. */
interface FinishedHunt {
  rules: Rules;
  shots: readonly Shot[];
  volleys: readonly number[];
  /** This side's own fleet, if it had one. */
  hidden: Layout;
}

/** The slow part of a review. */
export const analysisJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: analyse,
});

function analyse(
  { rules, shots, volleys, hidden }: FinishedHunt,
): Analysis {
  return {
    positions: analyseShots(rules, shots, volleys),
    hiding: hidden.length > 0 ? tenthsMoreExposed(rules, hidden) : undefined,
  };
}

/** The odds of a position. `layouts` is 0 if no fleet fits it. */
export type PositionOdds = Pick<Odds, "layouts" | "exact" | "chances">;

/** Works out the odds of any position, in the worker that gives hints. */
export const positionJob = defineJob({
  module: import.meta.url,
  queue: "hints",
  work: oddsOf,
  kept: 200,
});

/** Unlike a game's, this position may be impossible, or have no ship afloat. */
function oddsOf(rules: Rules, shots: readonly Shot[]): PositionOdds {
  const { total, counts } = tallyOf(gatherKnowledge(rules, shots));
  return {
    layouts: total && Math.max(1, Math.round(total)),
    exact: isCountable(rules),
    chances: inRows(counts.map((count) => total && count / total), rules.size),
  };
}

function tallyOf(knowledge: Knowledge): Tally {
  const { rules, states, afloat, openHits, consistent } = knowledge;
  const none = { total: 0, counts: new Float64Array(states.length) };
  if (!consistent) return none;
  if (afloat.length === 0) {
    return openHits.size > 0 ? none : {
      total: 1,
      counts: Float64Array.from(states, (it) => Number(it === WRECK)),
    };
  }
  if (isCountable(rules)) return tallyExactly(knowledge);
  const estimate = estimateTally(knowledge, seededRandom("position"));
  return estimate.hasSample ? estimate : none;
}
