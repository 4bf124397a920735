import type { Layout } from "../../engine/placement.ts";
import { secureRandom, seededRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import {
  chooseShot,
  type Level,
  playOut,
} from "../../engine/solver/choose_shot.ts";
import { type Odds, oddsAfter } from "../../engine/solver/odds.ts";
import { analyseShots, type Position } from "../../engine/solver/review.ts";

/** The work that is done off the main thread. */
export const jobs = {
  odds: (rules: Rules, shots: readonly Shot[]): Odds => oddsAfter(rules, shots),
  chooseShot: (level: Level, rules: Rules, shots: readonly Shot[]): string =>
    chooseShot(level, rules, shots, secureRandom),
  analyse: (rules: Rules, shots: readonly Shot[]): Position[] =>
    analyseShots(rules, shots),
  picture: async (svg: string): Promise<Uint8Array> =>
    (await import("./picture.ts")).svgToPng(svg),
  playExpert: (rules: Rules, layout: Layout, seed: string): number =>
    playOut("expert", rules, layout, seededRandom(seed)).length,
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
