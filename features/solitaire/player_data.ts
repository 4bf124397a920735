import {
  readSolved,
  RESULTS_KEPT,
  solvedTable,
} from "@/features/solitaire/store.ts";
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
      const all = [...own.results, ...source.results].sort((a, b) =>
        a.at - b.at
      );
      // Of a puzzle that both have solved, the first solving stands.
      const results = all.filter((it) =>
        all.find(({ id }) => id === it.id) === it
      );
      transaction.set(to, {
        ...own,
        total: own.total + source.total - (all.length - results.length),
        results: results.slice(-RESULTS_KEPT),
      });
      transaction.delete(from);
    });
  },

  erase: ({ services, player }) => services.store.delete(solvedTable(player)),
};
