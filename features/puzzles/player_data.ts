import type { PlayerData } from "../../server/feature.ts";
import { ifReadable } from "../../server/store/format.ts";
import { chooseNext } from "./choosing.ts";
import { hasId, idsIn, withIds } from "./id_set.ts";
import {
  puzzleKeys,
  type PuzzleRecord,
  readPuzzleRecord,
  savePuzzleRecord,
} from "./storage.ts";

/** What becomes of a player's puzzles. */
export const puzzleData: PlayerData = {
  async export(visit): Promise<object> {
    const record = await ifReadable(readPuzzleRecord(visit));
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
      },
    };
  },

  merge: (visit, heir) =>
    visit.services.store.transact(
      `puzzles ${heir.player}`,
      async (transaction) => {
        const key = puzzleKeys.record(visit.player);
        if (await transaction.get(key) === null) return;
        const record = combined(
          await readPuzzleRecord(heir, transaction),
          await readPuzzleRecord(visit, transaction),
        );
        const next = await chooseNext(heir, record);
        savePuzzleRecord(transaction, heir.player, { ...record, next });
        transaction.delete(key);
      },
    ),

  erase: ({ services, player }) =>
    services.store.transact(
      `puzzles ${player}`,
      (it) => it.delete(puzzleKeys.record(player)),
    ),
};

/**
 * The rating that rests on more puzzles stands, with its results where both
 * have one.
 */
function combined(...records: PuzzleRecord[]): PuzzleRecord {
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
    attempts: [
      ...main.attempts,
      ...other.attempts.filter(({ id }) => !hasAttempt(id)),
    ],
  };
}
