import type { Layout } from "@/engine/placement.ts";
import { secureRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";
import { chooseVolley } from "@/engine/solver/choose_volley.ts";
import { hideWell } from "@/engine/solver/hiding.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { defineJob } from "@/server/workers/job.ts";

const { url: module } = import.meta;

/** Chooses the computer's next turn, in a worker. */
export const replyJob = defineJob({ module, queue: "replies", work: reply });

/** Hides the Admiral's fleet, in a worker. */
export const hidingJob = defineJob({ module, queue: "slow", work: hide });

/** Computes the odds of a position, in a worker. */
export const oddsJob = defineJob({
  module,
  queue: "hints",
  work: oddsAfter,
  kept: 1000,
});

function reply(
  level: Level,
  rules: Rules,
  shots: readonly Shot[],
  count: number,
): string[] {
  return chooseVolley(level, rules, shots, count, secureRandom);
}

function hide(rules: Rules): Layout {
  return hideWell(rules, secureRandom);
}
