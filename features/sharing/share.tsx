import { endingOf } from "@/components/game/ending_text.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import { type Panels, panelValues } from "@/components/game/panels.ts";
import { gameName } from "@/components/names.ts";
import { Icon, Link } from "@/components/ui/mod.ts";
import { hasWon } from "@/engine/match/standing.ts";
import type { Translator } from "@/messages/translator.ts";
import type { RouteContext } from "@/server/http/context.ts";

declare module "@/components/game/panels.ts" {
  interface Panels {
    /** What a feature adds to the text that shares a result. */
    share?: {
      /** Replaces the whole text. */
      text?: string;
      title?: string;
      sentence?: string | false;
      line?: string;
      path?: string;
    };
  }
}

/**
 * A result as a few lines of text to send to somebody. It gives no ship away.
 */
export function shareText(t: Translator, screen: Screen): string {
  const { view, origin } = screen;
  const parts = (
    name: "text" | "title" | "sentence" | "line" | "path",
  ): string[] => panelValues(screen, "share").flatMap((it) => it?.[name] || []);
  const ending = endingOf(t, { ...view, viewer: "watcher" });
  return parts("text")[0] ??
    [
      parts("title")[0] ?? t("share.game", { game: gameName(t, view) }),
      t.sentences(
        `${hasWon(view) ? "🎯" : "🏳️"} ${ending}`,
        ...parts("sentence"),
      ),
      ...parts("line"),
      origin + (parts("path")[0] ?? "/"),
    ].join("\n");
}

/** The link from a game to its Share page. */
export function sharePanels(
  { state: { t } }: RouteContext,
  { view: { id, phase, facts } }: Screen,
): Panels | undefined {
  if (!id) return undefined;
  const isOver = phase.is === "over";
  // The daily board's ending has a Share button of its own.
  const label = !isOver
    ? "watch.invite"
    : facts.daily
    ? "watch.more"
    : "share.share";
  return {
    more: (
      <Link href={`/games/${id}/share`} class="item">
        {t(label)}
        <Icon name="share" />
      </Link>
    ),
    share: { path: facts.daily ? undefined : facts.watch },
  };
}
