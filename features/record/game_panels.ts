import type { Status } from "@/browser/update.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { opponentName } from "@/components/names.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { againstBest, scoreText } from "@/features/record/score.ts";
import type { Translator } from "@/messages/translator.ts";
import { parOf } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** After a won hunt, compares it with par and with the player's best. */
export async function recordPanels(
  { state, state: { t } }: RouteContext,
  { view }: Screen,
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
    share: { sentence: !!par && t("verdict.par", { par }) },
  };
}

/** A game under the Little rules, for small children, ends without numbers. */
function littleEnding(t: Translator, view: GameView): Status | undefined {
  const { phase, policy } = view;
  if (phase.is !== "over" || phase.reason !== "sunk" || policy.oneDevice) {
    return undefined;
  }
  return hasWon(view)
    ? { headline: t("little.won"), detail: t("little.cheer"), tone: "won" }
    : {
      headline: t("little.lost"),
      detail: t("local.wins", { name: opponentName(t, view) }),
    };
}
