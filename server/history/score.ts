import type { View } from "../../engine/match/project.ts";
import type { RulesId } from "../../engine/rules.ts";
import { MEAN_SHOTS } from "../../engine/solver/strength.ts";
import type { Visit } from "../services.ts";
import { readFigures } from "./statistics.ts";

/** What a finished hunt is measured against. */
export interface Score {
  /** Expert's mean under its rules. */
  par: number;
  /** The player's fewest shots, once they have cleared more than one fleet. */
  best?: number;
}

/** Undefined for a duel, and for a hunt that goes on. */
export async function scoreFor(
  visit: Visit,
  { terms: { rules, turns }, phase, you }: View,
): Promise<Score | undefined> {
  if (turns !== "solo" || phase.is !== "over") return undefined;
  const assisted = you.hintedAt !== undefined;
  const row = (await readFigures(visit))?.solo.find((it) =>
    it.rules === rules.id && it.assisted === assisted
  );
  return {
    par: MEAN_SHOTS[rules.id as RulesId].expert,
    best: row && row.cleared > 1 ? row.best! : undefined,
  };
}
