import { USUAL_PAR } from "../../engine/solver/strength.ts";
import type { GameView } from "../../server/games/view.ts";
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

/** What this hunt is measured against. */
export async function scoreFor(visit: Visit, view: GameView): Promise<Score> {
  const { terms: { rules }, kind, you } = view;
  const assisted = you.hintedAt !== undefined;
  const row = (await readFigures(visit))?.solo.find((it) =>
    it.rules === soloLine(view) && it.assisted === assisted
  );
  const ownPar = await kind.par?.(visit, view);
  return {
    par: ownPar ?? USUAL_PAR[rules.id],
    isUsual: !ownPar,
    best: row && row.cleared > 1 ? row.best ?? undefined : undefined,
  };
}
