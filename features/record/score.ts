import { readTotals, soloLine } from "@/features/record/totals.ts";
import type { Translator } from "@/messages/translator.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState } from "@/server/http/context.ts";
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
