import type { JSX } from "preact";
import { endingOf } from "@/components/game/ending_text.ts";
import type { Screen, ScreenProps } from "@/components/game/game_screen.ts";
import { type Panels, panelValues } from "@/components/game/panels.ts";
import { gameName } from "@/components/names.ts";
import {
  Icon,
  Link,
  ShareControls,
  useTranslator,
} from "@/components/ui/mod.ts";
import { hasWon, isCancelled } from "@/engine/match/standing.ts";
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

/** Shares a result at one press. Without script, it leads to a page that has the text. */
export function ShareButton({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <ShareControls text={shareText(t, screen)} classes="button" isAlone />
      <Link
        href={`/games/${screen.view.id}/share`}
        class="button"
        data-if="no-script"
      >
        <Icon name="share" />
        <span class="label">{t("share.share")}</span>
      </Link>
    </>
  );
}

/** The ending's Share button, and the link to the other ways of sharing a game. */
export function sharePanels(
  { state: { t } }: RouteContext,
  screen: Screen,
): Panels | undefined {
  const { id, phase, facts } = screen.view;
  if (!id) return undefined;
  const label = phase.is === "over" ? "watch.more" : "watch.invite";
  return {
    shareButton: !isCancelled(screen.view) && <ShareButton screen={screen} />,
    more: (
      <Link href={`/games/${id}/share`} class="item">
        {t(label)}
        <Icon name="share" />
      </Link>
    ),
    share: { path: facts.daily ? undefined : facts.watch },
  };
}
