import type { Status } from "@/browser/update.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { opponentName } from "@/components/names.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { readTotals, soloLine } from "@/features/player/totals.ts";
import type { Translator } from "@/messages/translator.ts";
import { parOf } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A score in words, such as "41 shots. Par is 44." */
export function scoreText(t: Translator, count: number, par?: number): string {
  return t.sentences(
    t("verdict.shots", { count }),
    !!par && t("verdict.par", { par }),
  );
}

/** A word of praise, if a won hunt has set or equalled the player's best. */
export async function againstBest(
  { services, player, t }: RequestState,
  view: GameView,
): Promise<string | undefined> {
  const totals = await ifReadable(readTotals(services.store, player));
  const row = totals?.solo.find((it) =>
    it.rules === soloLine(view) &&
    it.assisted === (view.you.hintedAt !== undefined)
  );
  if (!row || row.cleared < 2 || row.best !== view.you.shots.length) {
    return undefined;
  }
  // An earlier release did not say which game was the best.
  return t(
    (row.bestGame ?? view.id) === view.id
      ? "verdict.isBest"
      : "verdict.equalsBest",
  );
}

/** After a won hunt, compares it with par and with the player's best. */
export async function scorePanels(
  { state, state: { t } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  if (rulesName(view.terms.rules) === "little") {
    return { status: littleEnding(t, view) };
  }
  if (!isHunt(view.terms) || !hasWon(view)) return undefined;
  const [par, best] = await Promise.all([
    parOf(state, view),
    againstBest(state, view),
  ]);
  return {
    verdict: t.sentences(
      best,
      !!par && t("verdict.par", { par }),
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
