import type { View } from "../../engine/match/project.ts";
import { GHOST_PAR, USUAL_PAR } from "../../engine/solver/strength.ts";
import type { Visit } from "../../server/services.ts";
import { readFigures } from "./figures.ts";
import { soloLine } from "./totals.ts";

/** What a finished hunt is measured against. */
export interface Score {
  /** Expert's mean, where that is known without a review. */
  par?: number;
  /** Whether that is its mean on random fleets, and not on this one. */
  isUsual: boolean;
  /** The player's fewest shots, once they have cleared more than one fleet. */
  best?: number;
}

/** Undefined for a duel, and for a hunt that goes on. */
export async function scoreFor(
  visit: Visit,
  { terms, terms: { rules, turns, source }, phase, you }: View,
  fleetPar?: number | null,
): Promise<Score | undefined> {
  if (turns !== "solo" || phase.is !== "over") return undefined;
  const assisted = you.hintedAt !== undefined;
  const row = (await readFigures(visit))?.solo.find((it) =>
    it.rules === soloLine(terms) && it.assisted === assisted
  );
  const ownPar = source.kind === "ghost" ? GHOST_PAR[rules.id] : fleetPar;
  return {
    par: ownPar ?? USUAL_PAR[rules.id],
    isUsual: !ownPar,
    best: row && row.cleared > 1 ? row.best ?? undefined : undefined,
  };
}
