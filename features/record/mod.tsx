import type { Panels } from "../../components/game/panels.ts";
import { hasWon } from "../../engine/match/standing.ts";
import type { Feature } from "../../server/feature.ts";
import { readFigures } from "./figures.ts";
import { totalsKey } from "./format.ts";
import { mergeTotals } from "./merge_totals.ts";
import { ParScale } from "./par_scale.tsx";
import { scoreFor } from "./score.ts";
import { countResult } from "./totals.ts";
import { scoreVerdict } from "./verdict.ts";

/**
 * A player's totals, and how a finished hunt compares with them and with par.
 */
export const records: Feature = {
  keys: [totalsKey],
  onSave: (visit, transaction, { game, hasEnded }) =>
    hasEnded ? countResult(visit, transaction, game) : undefined,
  player: {
    export: async (visit) => ({ totals: await readFigures(visit) }),
    merge: mergeTotals,
    erase: ({ services, player }) =>
      services.store.transact(player, (it) => it.delete(totalsKey(player))),
  },
  async gamePage(
    { state, state: { t } },
    { view },
  ): Promise<Panels | undefined> {
    if (view.terms.turns !== "solo" || !hasWon(view)) return undefined;
    const score = await scoreFor(state, view);
    const { par, best } = score;
    return {
      verdict: scoreVerdict(t, view, score),
      score: par && !view.facts.challenge && (
        <ParScale shots={view.you.shots.length} par={par} best={best} />
      ),
      shareSentence: !!par && t("share.par", { par }),
    };
  },
};
