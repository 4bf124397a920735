import type { JSX } from "preact";
import { isIdle } from "@/browser/update.ts";
import {
  canOtherAct,
  gameUrl,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { Link, QuietLink, useTranslator } from "@/components/ui/mod.ts";
import { hasTurn } from "@/engine/match/standing.ts";

/**
 * Links for refreshing the page by hand. They are hidden while live updates
 * work, unless automatic refresh is on and so needs its off switch.
 */
export function ManualRefresh({ screen }: ScreenProps): JSX.Element | null {
  const t = useTranslator();
  const { view, refresh } = screen;
  if (!canOtherAct(view)) return null;
  return (
    <p
      id="waiting"
      class="flex flex-wrap items-center gap-2"
      data-if={refresh ? undefined : "not-live"}
    >
      {!hasTurn(view) && (
        <Link href={gameUrl(screen)} class="button">{t("waiting.check")}</Link>
      )}
      {isIdle(view.changedAt, screen.now)
        ? (
          <small class="text-faint" data-if="no-script">
            {t("outbox.paused")}
          </small>
        )
        : (
          <QuietLink href={gameUrl({ view, refresh: !refresh })}>
            {t(refresh ? "waiting.refreshOff" : "waiting.refreshOn")}
          </QuietLink>
        )}
    </p>
  );
}
