import { readVoyage } from "@/features/voyage/queries.ts";
import { readRecord, voyageTable, withStars } from "@/features/voyage/store.ts";
import type { PlayerData } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How a player's stars are exported, merged and erased. */
export const voyageData: PlayerData = {
  export: async (context) => ({
    voyage: await ifReadable(readVoyage(context)) ?? null,
  }),

  merge({ services, player }, target): Promise<void> {
    const [from, to] = [voyageTable(player), voyageTable(target.player)];
    return services.store.transact(to, async (transaction) => {
      const source = await transaction.get(from);
      if (!source) return;
      const own = await readRecord(transaction, target.player);
      transaction.set(to, {
        ...own,
        stars: source.stars.reduce(
          (stars, earned, at) => withStars(stars, at + 1, earned),
          own.stars,
        ),
        unjudged: [...own.unjudged, ...source.unjudged],
      });
      transaction.delete(from);
    });
  },

  erase: ({ services, player }) => services.store.delete(voyageTable(player)),
};
