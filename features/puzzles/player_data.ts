import { hasId, idsIn, withIds } from "@/features/puzzles/id_set.ts";
import { chooseNext } from "@/features/puzzles/next_puzzle.ts";
import {
  NEWCOMER,
  type PuzzleRecord,
  readPuzzleRecord,
  recordTable,
} from "@/features/puzzles/store.ts";
import type { PlayerData } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

/** How a player's puzzle record is exported, merged and erased. */
export const puzzleData: PlayerData = {
  async export(context): Promise<object> {
    const record = await ifReadable(readPuzzleRecord(context));
    if (!record) return { puzzles: null };
    const attempts = record.attempts.map(({ id, cells }) => ({
      id: String(id),
      cells,
    }));
    const solved = idsIn(record.solved);
    const failed = idsIn(record.seen).filter((id) => !hasId(record.solved, id));
    const { history, rating: { rating, rd, vol } } = record;
    return {
      puzzles: {
        rating,
        rd,
        vol,
        history,
        attempts,
        solved: solved.map(String),
        failed: failed.map(String),
        exercises: idsIn(record.cleared ?? "0").map(String),
      },
    };
  },

  merge({ services, player }, target): Promise<void> {
    const [from, to] = [recordTable(player), recordTable(target.player)];
    return services.store.transact(to, async (transaction) => {
      const source = await transaction.get(from);
      if (!source) return;
      const record = mergePuzzleRecords(
        await transaction.get(to) ?? NEWCOMER,
        source,
      );
      transaction.set(to, {
        ...record,
        next: await chooseNext(target, record),
      });
      transaction.delete(from);
    });
  },
  erase: ({ services, player }) => services.store.delete(recordTable(player)),
  historyLength: async (reader, player) =>
    idsIn((await ifReadable(reader.get(recordTable(player))))?.seen ?? "0")
      .length,
};

/**
 * Merges two records. The one with more puzzles keeps its rating, and its
 * result wins for any puzzle that both have tried.
 */
export function mergePuzzleRecords(...records: PuzzleRecord[]): PuzzleRecord {
  const [main, other] = records.sort((a, b) =>
    idsIn(b.seen).length - idsIn(a.seen).length
  );
  const isOnlyOthers = (id: number): boolean => !hasId(main.seen, id);
  const hasAttempt = (id: number): boolean =>
    main.attempts.some((it) => it.id === id);
  return {
    ...main,
    seen: withIds(main.seen, ...idsIn(other.seen)),
    solved: withIds(main.solved, ...idsIn(other.solved).filter(isOnlyOthers)),
    cleared: withIds(main.cleared ?? "0", ...idsIn(other.cleared ?? "0")),
    attempts: [
      ...main.attempts,
      ...other.attempts.filter(({ id }) => !hasAttempt(id)),
    ],
  };
}
