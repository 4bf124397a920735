import type { JSX } from "preact";
import { awaitsOther, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, ShareControls, useTranslator } from "@/components/ui/mod.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import { facesPerson } from "@/engine/match/standing.ts";
import { vapidKeys } from "@/features/online/notifications.ts";
import { ownSubscription } from "@/features/online/subscriptions.ts";
import NotificationSwitch, {
  type NotificationSwitchProps,
} from "@/islands/notification_switch.tsx";
import { CASUAL } from "@/server/games/kinds.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/** What the `NotificationSwitch` island needs for this request's browser. */
export async function switchProps(
  state: RequestState,
): Promise<NotificationSwitchProps> {
  const [{ publicKey }, subscription] = await Promise.all([
    vapidKeys(state.services),
    ownSubscription(state),
  ]);
  return { publicKey, subscribedKey: subscription?.p256dh };
}

/**
 * The switch for notifications, or the reason why they cannot work. The page
 * must also have the `NotificationSwitch` island.
 */
export function NotificationOffer({ title }: { title: string }): JSX.Element {
  const t = useTranslator();
  const states = [
    "off",
    "on",
    "failed",
    "blocked",
    "install",
    "insecure",
    "absent",
  ] as const;
  return (
    // The minimum height stops the page from shifting when script adds the
    // button.
    <div class="flex min-h-16 flex-wrap items-start gap-2.5 px-3 py-1.5 *:first:mt-2">
      <Icon name="bell" />
      <div class="min-w-0 grow basis-20 text-control/tight">
        <b>{title}</b>
        <small class="block text-xs text-faint" aria-live="polite">
          <span data-if="no-script">{t("notifications.noScript")}</span>
          {states.map((it) => (
            <span data-if={`notifications-${it}`} hidden>
              {t(`notifications.${it}`)}
            </span>
          ))}
        </small>
      </div>
      <span data-if="push-ready" hidden>
        <button type="button" id="notification-switch" class="button">
          <span data-if="switch-off">{t("notifications.turnOn")}</span>
          <span data-if="switch-on" hidden>{t("notifications.turnOff")}</span>
        </button>
      </span>
    </div>
  );
}

/** The switch, as a row of the Friends section. */
export async function notificationsOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const props = await switchProps(state);
  return {
    showsFriends: !!props.subscribedKey,
    friendRows: (
      <li>
        <NotificationOffer title={state.t("notifications.whenTurn")} />
        <NotificationSwitch {...props} />
      </li>
    ),
  };
}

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
      <div id="notifications" class="card list noscript:hidden">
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
