import { USUAL_PAR } from "../../engine/solver/strength.ts";
import type { GameView } from "../../server/games/view.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { UNREADABLE } from "../../server/store/format.ts";
import { readTotals, soloLine } from "./totals.ts";

/** What a finished hunt is measured against. */
export interface Score {
  /** Expert's mean, where that is known without a review. */
  par?: number;
  /** Whether that is its mean on random fleets, and not on this one. */
  isUsual: boolean;
  /** The player's fewest shots, once they have cleared more than one fleet. */
  best?: number;
  /** Whether this hunt is the one that set it. */
  isRecord: boolean;
}

/** What this hunt is measured against. */
export async function scoreFor(visit: Visit, view: GameView): Promise<Score> {
  const { terms: { rules }, kind, you } = view;
  const assisted = you.hintedAt !== undefined;
  const totals = await orRefusal(
    readTotals(visit.services.store, visit.player),
    UNREADABLE,
  );
  const row = (totals instanceof Refusal ? [] : totals.solo).find((it) =>
    it.rules === soloLine(view) && it.assisted === assisted
  );
  const ownPar = await kind.par?.(visit, view);
  return {
    par: ownPar ?? USUAL_PAR[rules.id],
    isUsual: !ownPar,
    isRecord: row?.bestGame === view.id,
    best: row && row.cleared > 1 ? row.best ?? undefined : undefined,
  };
}
