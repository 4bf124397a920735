import {
  readSubscriptions,
  subscriptionsTable,
  updateSubscriptions,
} from "@/features/notifications/store.ts";
import type { PlayerData } from "@/server/feature.ts";

/** How a player's push subscriptions are exported, merged and erased. */
export const subscriptionData: PlayerData = {
  async export({ services, player }): Promise<object> {
    const all = await readSubscriptions(services.store, player);
    const notifications = all.map(({ endpoint, language }) => ({
      service: new URL(endpoint).hostname,
      language,
    }));
    return { notifications };
  },
  merge: ({ services, player }, target) =>
    services.store.transact(
      subscriptionsTable(target.player),
      async (transaction) => {
        const moved = await readSubscriptions(transaction, player);
        await updateSubscriptions(transaction, player, () => []);
        await updateSubscriptions(
          transaction,
          target.player,
          (own) => [...own, ...moved],
        );
      },
    ),
  erase: ({ services, player }) =>
    services.store.delete(subscriptionsTable(player)),
};
