// What an aim means: which games have one, and its figure and verdict. Every
// page gets them from here.

import type { View } from "@/engine/match/project.ts";
import type { OpenFacts } from "@/engine/match/state.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { firesSingly, isHunt } from "@/engine/match/turns.ts";
import type { Translator } from "@/messages/translator.ts";
import type { GameKind } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";

/** The characters on the scale. Aim cannot tell the three officers apart, so only the first is there. */
export const SCALE_LEVELS = ["easy", "medium", "hard"] as const;

export type CharacterAims = Record<typeof SCALE_LEVELS[number], number>;

// By rule set, from `deno task bench aim`.
const MEAN_AIMS: Record<string, CharacterAims> = {
  "classic": { easy: 0.56, medium: 0.72, hard: 0.99 },
  "skirmish": { easy: 0.58, medium: 0.73, hard: 0.99 },
  "sea-battle": { easy: 0.73, medium: 0.79, hard: 0.85 },
  "little": { easy: 0.73, medium: 0.83, hard: 0.93 },
};
// Where the Lieutenant is all but perfect, this is close enough to match.
const NEAR_PERFECT = 95;
// The verdicts where the characters have not been measured, by their least score.
const GRADES = [[92, "superb"], [82, "good"], [70, "fair"], [
  0,
  "loose",
]] as const;
const FEWEST_SHOTS = 10;

export type WhyUnjudged = "tooFew" | "gaveUp" | "hinted";

/**
 * Why a side of a finished game has no aim, if it has none. A game's first shots
 * are the easy ones, so stopping early would flatter a player, as hints would.
 */
export function whyUnjudged(
  { fewestJudgedShots = FEWEST_SHOTS }: GameKind,
  { terms: { turns, clock }, phase }: Pick<View, "terms" | "phase">,
  { shots, hintedAt }: Readonly<OpenFacts>,
): WhyUnjudged | undefined {
  if (shots.filter(({ weapon }) => !weapon).length < fewestJudgedShots) {
    return "tooFew";
  }
  if (hintedAt !== undefined) return "hinted";
  const reason = phase.is === "over" && phase.reason;
  const isEndedByHost = reason === "timeout" && isHunt({ turns }) && !clock;
  return reason === "sunk" || isEndedByHost ? undefined : "gaveUp";
}

/** The name of the rules under which the characters were measured, if a game has such rules. */
export function scaleOf(
  kind: GameKind,
  { rules, turns }: Terms,
): string | undefined {
  const isPlain = !kind.dodge && !rules.rocks && firesSingly({ turns });
  return isPlain && rulesName(rules) in MEAN_AIMS
    ? rulesName(rules)
    : undefined;
}

/** What the characters would average over games on these scales, unless one of the games has none. */
export function characterAims(
  scales: readonly (string | undefined)[],
): CharacterAims | undefined {
  const rows = scales.map((it) => MEAN_AIMS[it ?? ""]);
  if (!rows.every(Boolean)) return undefined;
  const [easy, medium, hard] = SCALE_LEVELS.map((level) =>
    mean(rows.map((it) => it[level]))
  );
  return { easy, medium, hard };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, it) => sum + it) / values.length;
}

/** An aim out of 100. Only a perfect one is 100. */
export function aimScore(aim: number): number {
  return aim < 1 ? Math.min(99, Math.round(100 * aim)) : 100;
}

export function aimFigure(t: Translator, aim: number): string {
  return t.percent(aimScore(aim) / 100);
}

export interface ComparedAim {
  aim: number;
  /** The other side's, in the same duel. */
  theirs?: number;
  characters?: CharacterAims;
}

/** The verdict on an aim: against the opponent's, or else the characters', or else by itself. */
export function aimVerdict(
  t: Translator,
  { aim, theirs = aim, characters }: ComparedAim,
): string {
  const score = aimScore(aim);
  if (score !== aimScore(theirs)) {
    return t(aim > theirs ? "aim.better" : "aim.outAimed");
  }
  if (!characters) {
    return t(`aim.${GRADES.find(([least]) => score >= least)![1]}`);
  }
  const reached = SCALE_LEVELS.findLast((level) =>
    level === "hard"
      ? score >= Math.min(aimScore(characters.hard), NEAR_PERFECT)
      : score > aimScore(characters[level])
  );
  return t(`aim.reached.${reached ?? "none"}`);
}
