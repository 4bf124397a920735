import { notificationPanels } from "@/features/notifications/game_panels.tsx";
import { announce } from "@/features/notifications/news.ts";
import { notificationsOnPlayerPage } from "@/features/notifications/offer.tsx";
import { subscriptionData } from "@/features/notifications/player_data.ts";
import { subscriptionsTable } from "@/features/notifications/store.ts";
import type { Feature } from "@/server/feature.ts";

export { noteLanguage } from "@/features/notifications/commands.ts";
export { allNotificationsSent, notify } from "@/features/notifications/send.ts";
export { unsubscribe } from "@/features/notifications/store.ts";

/** Web Push notifications, for games that go on while their player is away. */
export const notifications: Feature = {
  tables: [subscriptionsTable],
  afterCommit: announce,
  player: subscriptionData,
  gamePage: notificationPanels,
  playerPage: notificationsOnPlayerPage,
};
