import type { Status } from "../../browser/update.ts";
import type { Panels } from "../../components/game/panels.ts";
import { hasWon } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import type { Feature } from "../../server/feature.ts";
import { parOf } from "../../server/games/kinds.ts";
import { rulesName } from "../../server/games/rules_fields.ts";
import type { GameView } from "../../server/games/view.ts";
import { readFigures } from "./figures.ts";
import { totalsKey } from "./format.ts";
import { mergeTotals } from "./merge_totals.ts";
import { againstBest, scoreText } from "./score.ts";
import { countResult } from "./totals.ts";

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
    if (rulesName(view.terms.rules) === "little") {
      return { status: littleEnding(t, view) };
    }
    if (view.terms.turns !== "solo" || !hasWon(view)) return undefined;
    const [par, best] = await Promise.all([
      parOf(state, view),
      againstBest(state, view),
    ]);
    return {
      verdict: t.sentences(
        scoreText(t, view.you.shots.length, par),
        best,
        view.you.hintedAt !== undefined && t("list.assisted"),
      ),
      shareSentence: !!par && t("verdict.par", { par }),
    };
  },
};

/** A child's game ends without figures. */
function littleEnding(t: Words, view: GameView): Status | undefined {
  const { phase, policy } = view;
  if (phase.is !== "over" || phase.reason !== "sunk" || policy.oneDevice) {
    return undefined;
  }
  return hasWon(view)
    ? { headline: t("little.won"), detail: t("little.cheer"), tone: "won" }
    : { headline: t("little.lost"), detail: "" };
}
