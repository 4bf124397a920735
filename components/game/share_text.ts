import { hasWon } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import { gameName } from "../names.ts";
import { endingOf } from "./ending_words.ts";
import type { Screen } from "./game_screen.ts";
import { given } from "./panels.ts";

/**
 * A result in a few lines. It says nothing from which a fleet could be read.
 */
export function shareText(t: Words, screen: Screen): string {
  const { view, origin } = screen;
  return [
    given(screen, "shareTitle")[0] ??
      t("share.game", { game: gameName(t, view) }),
    t.sentences(
      `${hasWon(view) ? "🎯" : "🏳️"} ${
        endingOf(t, { ...view, viewer: "watcher" })
      }`,
      ...given(screen, "shareSentence"),
    ),
    ...given(screen, "shareLine"),
    origin + (given(screen, "sharePath")[0] ?? "/"),
  ].join("\n");
}
