import { parOn, tenthsMoreExposed } from "@/engine/coach/par.ts";
import type { Layout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import type { Analysis } from "@/features/review/store.ts";
import { defineJob } from "@/server/workers/job.ts";

/** The input for analysing one side of a finished game. */
interface FinishedHunt {
  rules: Rules;
  shots: readonly Shot[];
  volleys: readonly number[];
  /** The other side's fleet, and this side's own if it had one. */
  hunted: Layout;
  hidden: Layout;
  /** The random seed for the expert level's sample game on that fleet. */
  seed: string;
  /** Par, if it is already known. */
  par?: number;
}

/** The slow part of a review. */
export const analysisJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: analyse,
});

function analyse(
  { rules, shots, volleys, hunted, hidden, seed, par }: FinishedHunt,
): Analysis {
  return {
    positions: analyseShots(rules, shots, volleys),
    expertShots: playOut("expert", rules, hunted, seededRandom(seed)).length,
    par: par ?? parOn(rules, hunted),
    hiding: hidden.length > 0 ? tenthsMoreExposed(rules, hidden) : undefined,
  };
}
