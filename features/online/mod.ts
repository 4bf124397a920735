import { callBanner, callPanels } from "@/features/online/calls.tsx";
import {
  friendScorePanels,
  friendsOnPlayerPage,
} from "@/features/online/friend_rows.tsx";
import {
  leaveFriends,
  updateFriends,
} from "@/features/online/friend_updates.ts";
import { friendsJson } from "@/features/online/friends.ts";
import { friendsTable } from "@/features/online/friends_store.ts";
import { friendPanels } from "@/features/online/invitation_panels.tsx";
import {
  notificationPanels,
  notificationsOnPlayerPage,
} from "@/features/online/notification_offer.tsx";
import { announce } from "@/features/online/notifications.ts";
import { slotTable, STRANGERS, updateQueue } from "@/features/online/queue.ts";
import { afterStopping, queuePanels } from "@/features/online/queue_panels.tsx";
import {
  dueTable,
  processDueGames,
  updateDue,
} from "@/features/online/slow_games.ts";
import {
  mergeSubscriptions,
  subscriptionsJson,
  subscriptionsTable,
} from "@/features/online/subscriptions.ts";
import type { Feature } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

export { inviteFriend, waitingInvitation } from "@/features/online/friends.ts";
export { compareDays, dayFriends } from "@/features/online/comparing.ts";
export { friendsTable };
export { othersWaiting } from "@/features/online/queue.ts";
export { unsubscribe } from "@/features/online/subscriptions.ts";

/** Playing another person over the network: friends, strangers, games over days, and telling a player that they are needed. */
export const online: Feature = {
  tables: [friendsTable, slotTable, subscriptionsTable, dueTable],
  kinds: [STRANGERS],
  async onSave(context, transaction, change): Promise<void> {
    await updateQueue(context, transaction, change);
    await updateFriends(transaction, change);
    updateDue(transaction, change);
    transaction.afterCommit(() => announce(context, change));
  },
  scheduled: processDueGames,
  player: {
    export: async (context) => ({
      ...await friendsJson(context),
      ...await subscriptionsJson(context),
    }),
    async merge(context, target): Promise<void> {
      await ifReadable(leaveFriends(context, target));
      await mergeSubscriptions(context, target);
    },
    async erase(context): Promise<void> {
      await ifReadable(leaveFriends(context));
      await context.services.store.delete(subscriptionsTable(context.player));
    },
  },
  banner: callBanner,
  frontPageKeys: (player) => [friendsTable(player)],
  gameMovedTo: afterStopping,
  gamePage: [
    queuePanels,
    callPanels,
    friendPanels,
    friendScorePanels,
    notificationPanels,
  ],
  playerPage: [friendsOnPlayerPage, notificationsOnPlayerPage],
};
