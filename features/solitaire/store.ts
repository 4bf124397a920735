import { createHash } from "node:crypto";
import * as v from "valibot";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import type { PlayerData } from "@/server/feature.ts";
import {
  count,
  defineFormat,
  ifReadable,
  time,
} from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader } from "@/server/store/transaction.ts";

/** How many of a player's solved puzzles are remembered one by one. */
export const RESULTS_KEPT = 100;

const HASH_LENGTH = 8;
// With the results, these fill most of the 64 KiB that a value can have.
const MOST_EARLIER = 5000;

const StoredResult = v.looseObject({
  id: v.string(),
  at: time,
  /** A program need not say how long it took. */
  seconds: v.optional(count),
  hints: count,
});

/** By player: how many Solitaires they have solved, and the latest of them, oldest first. */
export const solvedTable = defineTable(
  "visitor * solitaire",
  PLAYER_DAYS * DAY,
  defineFormat(1, {
    total: count,
    results: v.array(StoredResult),
    /** Short hashes of the ids that no longer fit in `results`, so that none counts twice. */
    earlier: v.optional(v.string()),
  }),
);

export type SolitaireRecord = ValueOf<typeof solvedTable>;

/** A player's record, which is empty if they have solved none. */
export async function readSolved(
  reader: Reader,
  player: string,
): Promise<SolitaireRecord> {
  return await reader.get(solvedTable(player)) ?? { total: 0, results: [] };
}

/** Two records as one. A puzzle that is in both counts once, and its first solving stands. */
export function addUp(
  own: SolitaireRecord,
  more: SolitaireRecord,
): SolitaireRecord {
  const all = [...own.results, ...more.results].sort((a, b) => a.at - b.at);
  const results = all.filter((it) => all.find(({ id }) => id === it.id) === it)
    .slice(-RESULTS_KEPT);
  const hashes = [...hashesIn(own), ...hashesIn(more)];
  const distinct = new Set(hashes);
  const earlier = distinct.difference(new Set(results.map(hashOf)));
  return {
    ...own,
    total: own.total + more.total - (hashes.length - distinct.size),
    results,
    earlier: [...earlier].slice(-MOST_EARLIER).join(""),
  };
}

function hashesIn({ earlier = "", results }: SolitaireRecord): string[] {
  const kept = Array.from(
    { length: earlier.length / HASH_LENGTH },
    (_, at) => earlier.slice(at * HASH_LENGTH, (at + 1) * HASH_LENGTH),
  );
  return [...kept, ...results.map(hashOf)];
}

function hashOf({ id }: { id: string }): string {
  return createHash("sha256").update(id).digest("base64url").slice(
    0,
    HASH_LENGTH,
  );
}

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
