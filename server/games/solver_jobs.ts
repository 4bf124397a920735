import type { Terms } from "@/engine/match/terms.ts";
import type { Layout } from "@/engine/placement.ts";
import { secureRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";
import { chooseTurn, type Turn } from "@/engine/solver/choose_turn.ts";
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
  terms: Terms,
  own: readonly Shot[],
  theirs: readonly Shot[],
): Turn {
  return chooseTurn(level, terms, own, theirs, secureRandom);
}

function hide(rules: Rules): Layout {
  return hideWell(rules, secureRandom);
}
