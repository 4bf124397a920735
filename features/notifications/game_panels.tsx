import { awaitsOther, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { ShareControls } from "@/components/ui/mod.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import { facesPerson } from "@/engine/match/standing.ts";
import {
  NotificationOffer,
  switchProps,
} from "@/features/notifications/offer.tsx";
import NotificationSwitch from "@/islands/notification_switch.tsx";
import { CASUAL } from "@/server/games/kinds.ts";
import type { RouteContext } from "@/server/http/context.ts";

/**
 * Offers notifications while a game waits for a guest, and in a game with a
 * slow clock.
 */
export async function notificationPanels(
  { url, state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
  const { view, isUpdate, origin } = screen;
  const isInviting = !!view.invite &&
    (view.you.ready || !url.searchParams.has("fleet"));
  const isSlow = facesPerson(view) && !hasQuickClock(view.terms) &&
    view.phase.is !== "over";
  if (!view.invite && !isSlow) return undefined;
  const canNudge = view.kind === CASUAL && !view.invite && awaitsOther(view);
  return {
    islands: !isUpdate && (
      <NotificationSwitch
        {...await switchProps(state)}
      />
    ),
    offers: (isInviting || awaitsOther(view)) && (
      <div id="notifications" class="card list">
        <NotificationOffer
          title={t(
            view.invite ? "notifications.whenJoined" : "notifications.whenTurn",
          )}
        />
        {canNudge && (
          <div class="grid p-1" data-if="script" hidden>
            <ShareControls
              text={`${
                t("notifications.nudge.text")
              } ${origin}/games/${view.id}`}
              label={t("notifications.nudge")}
              classes="button quiet grow"
              isAlone
            />
          </div>
        )}
      </div>
    ),
  };
}
