import { hasWon } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import { gameName } from "../names.ts";
import type { Screen } from "./game_screen.ts";

/**
 * A result in three lines. It says nothing from which a fleet could be read.
 */
export function shareText(
  t: Words,
  { view, origin, daily, score }: Screen,
): string {
  const count = view.you.shots.length;
  const result = hasWon(view)
    ? "share.won"
    : score
    ? "share.gaveUp"
    : "share.lost";
  return [
    daily
      ? t("share.daily", { number: String(daily.number) })
      : t("share.game", { game: gameName(t, view) }),
    t.sentences(
      t(result, { count }),
      !!score?.par && hasWon(view) && t("share.par", { par: score.par }),
      !!daily?.streak && t("share.streak", { count: daily.streak }),
    ),
    origin + (daily ? "/daily" : view.challenge ?? view.watch ?? "/"),
  ].join("\n");
}
