import type { JSX } from "preact";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, useTranslator } from "@/components/ui/mod.ts";
import { vapidKeys } from "@/features/notifications/send.ts";
import { ownSubscription } from "@/features/notifications/store.ts";
import NotificationSwitch from "@/islands/notification_switch.tsx";
import type { NotificationSwitchProps } from "@/islands/notification_switch.tsx";
import type { RequestState } from "@/server/http/context.ts";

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
