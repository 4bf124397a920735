import { addUp, readSolved, solvedTable } from "@/features/solitaire/store.ts";
import type { PlayerData } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How a player's solved Solitaires are exported, merged and erased. */
export const solitaireData: PlayerData = {
  async export({ services, player }): Promise<object> {
    const record = await ifReadable(readSolved(services.store, player));
    const results = record?.results.map(({ id, at, seconds, hints }) => ({
      id,
      at: new Date(at).toISOString(),
      seconds,
      hints,
    }));
    return { solitaire: record ? { solved: record.total, results } : null };
  },

  merge({ services, player }, target): Promise<void> {
    const [from, to] = [solvedTable(player), solvedTable(target.player)];
    return services.store.transact(to, async (transaction) => {
      const source = await transaction.get(from);
      if (!source) return;
      const own = await readSolved(transaction, target.player);
      transaction.set(to, addUp(own, source));
      transaction.delete(from);
    });
  },

  erase: ({ services, player }) => services.store.delete(solvedTable(player)),
  historyLength: async (reader, player) =>
    (await ifReadable(readSolved(reader, player)))?.total ?? 0,
};
