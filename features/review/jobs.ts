import { tenthsMoreExposed } from "@/engine/coach/par.ts";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import type { Analysis } from "@/features/review/store.ts";
import { defineJob } from "@/server/workers/job.ts";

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
