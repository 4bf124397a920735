import { hasWon } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import { gameName } from "../names.ts";
import type { Screen } from "./game_screen.ts";
import { given } from "./panels.ts";

/**
 * A result in three lines. It says nothing from which a fleet could be read.
 */
export function shareText(t: Words, screen: Screen): string {
  const { view, origin } = screen;
  const result = hasWon(view)
    ? "share.won"
    : view.terms.turns === "solo"
    ? "share.gaveUp"
    : "share.lost";
  return [
    given(screen, "shareTitle")[0] ??
      t("share.game", { game: gameName(t, view) }),
    t.sentences(
      t(result, { count: view.you.shots.length }),
      ...given(screen, "shareSentence"),
    ),
    origin + (given(screen, "sharePath")[0] ?? "/"),
  ].join("\n");
}
