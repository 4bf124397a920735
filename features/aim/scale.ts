import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { rulesName } from "@/server/games/rules_fields.ts";

/** The characters on the scale. Aim cannot tell the three officers apart, so only the first is there. */
export const SCALE_LEVELS = ["easy", "medium", "hard"] as const;

/** One of those characters. */
export type ScaleLevel = typeof SCALE_LEVELS[number];

const FEWEST_SHOTS = 10;

/** Whether there are enough single shots for aim to say anything about skill. */
export function isJudgeable(shots: readonly Shot[]): boolean {
  return shots.filter(({ weapon }) => !weapon).length >= FEWEST_SHOTS;
}

/** An aim out of 100. As with a percentage, only a perfect one is 100. */
export function aimScore(aim: number): number {
  return aim < 1 ? Math.min(99, Math.round(100 * aim)) : 100;
}

// Each one's mean aim by rule set, from `deno task bench aim`.
const MEAN_AIMS: Record<string, Record<ScaleLevel, number>> = {
  "classic": { easy: 0.56, medium: 0.72, hard: 0.99 },
  "skirmish": { easy: 0.58, medium: 0.73, hard: 0.99 },
  "sea-battle": { easy: 0.73, medium: 0.79, hard: 0.85 },
  "little": { easy: 0.73, medium: 0.83, hard: 0.93 },
};

// Where the Lieutenant is all but perfect, this is close enough to match.
const NEAR_PERFECT = 0.95;

/** Each character's average aim. Custom rules borrow the figures of the nearest rule set. */
export function characterAims(rules: Rules): Record<ScaleLevel, number> {
  return MEAN_AIMS[rulesName(rules)] ??
    MEAN_AIMS[rules.shipsMayTouch ? "classic" : "sea-battle"];
}

/** The best character whose aim this one matches, if any. */
export function levelReached(
  rules: Rules,
  aim: number,
): ScaleLevel | undefined {
  const aims = characterAims(rules);
  return SCALE_LEVELS.findLast((level) =>
    aim >= Math.min(aims[level], NEAR_PERFECT)
  );
}
