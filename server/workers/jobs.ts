import { parOn, tenthsMoreExposed } from "../../engine/coach/par.ts";
import type { Layout } from "../../engine/placement.ts";
import { secureRandom, seededRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import { type Level, playOut } from "../../engine/solver/choose_shot.ts";
import { chooseVolley } from "../../engine/solver/choose_volley.ts";
import { dodge } from "../../engine/solver/ghost.ts";
import { hideWell } from "../../engine/solver/hiding.ts";
import { oddsAfter } from "../../engine/solver/odds.ts";
import { analyseShots } from "../../engine/solver/review.ts";
import type { Analysis } from "../store/formats.ts";

/** One side of a finished game. */
export interface FinishedHunt {
  rules: Rules;
  shots: readonly Shot[];
  volleys: readonly number[];
  /** The other side's fleet, and this side's own if it had one. */
  hunted: Layout;
  hidden: Layout;
  /** Seeds expert's one game on the hunted fleet. */
  seed: string;
  /** Where it does not depend on the fleet. */
  par?: number;
}

/** The work that is done off the main thread. */
export const jobs = {
  odds: oddsAfter,
  chooseVolley: (
    level: Level,
    rules: Rules,
    shots: readonly Shot[],
    count: number,
  ): string[] => chooseVolley(level, rules, shots, count, secureRandom),
  hideWell: (rules: Rules): Layout => hideWell(rules, secureRandom),
  dodge,
  par: parOn,
  analyse: (
    { rules, shots, volleys, hunted, hidden, seed, par }: FinishedHunt,
  ): Analysis => ({
    positions: analyseShots(rules, shots, volleys),
    expertShots: playOut("expert", rules, hunted, seededRandom(seed)).length,
    par: par ?? parOn(rules, hunted),
    hiding: hidden.length > 0 ? tenthsMoreExposed(rules, hidden) : undefined,
  }),
  picture: async (svg: string): Promise<Uint8Array> =>
    (await import("../../features/watch/png.ts")).svgToPng(svg),
};

/** The jobs by name. */
export type Jobs = typeof jobs;

/** What a worker is sent. */
export interface JobMessage {
  name: keyof Jobs;
  args: unknown[];
}

/** What a worker answers, in the order in which it was asked. */
export type JobAnswer = { result: unknown } | { error: string };
