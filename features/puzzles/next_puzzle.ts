// The next puzzle is chosen in four steps:
// 1. Draw a kind, which is not that of both the last two puzzles.
// 2. Take its NEAREST unseen puzzles, by their starting rating.
// 3. Draw LOOKED_UP of those at random.
// 4. Pick the one whose current rating is closest to the player's.

import { LESSON_KINDS } from "@/engine/coach/faults.ts";
import { pick, type Random, secureRandom } from "@/engine/random.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { BANK, type BankEntry, bankPuzzle } from "@/features/puzzles/bank.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import { FIRST_STEPS, puzzlesIn, puzzlesOf } from "@/features/puzzles/sets.ts";
import { puzzleRating, type PuzzleRecord } from "@/features/puzzles/store.ts";
import { dayNumber } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";

const NEAREST = 120;
const LOOKED_UP = 4;
// The daily puzzles of this many coming days are not offered early.
const DAYS_RESERVED = 60;
const RATED = BANK.filter(({ kind }) => kind !== "space");

/**
 * Steps 1 to 3. It uses `reserved` puzzles only if no other is unseen, and
 * gives none if all have been seen.
 */
export function shortlist(
  { rating: { rating }, seen, attempts = [] }:
    & Pick<PuzzleRecord, "rating" | "seen">
    & Partial<PuzzleRecord>,
  reserved: Set<number>,
  random: Random,
): BankEntry[] {
  const unseen = RATED.filter(({ id }) => !hasId(seen, id));
  const [last, beforeLast] = attempts.slice(0, 2).map(({ id }) =>
    bankPuzzle(id).kind
  );
  const free = unseen.filter(({ id }) => !reserved.has(id));
  const varied = free.filter(({ kind }) =>
    kind !== last || kind !== beforeLast
  );
  const allowed = [varied, free, unseen].find((it) => it.length > 0);
  if (!allowed) return [];
  const pool = pick(
    [...Map.groupBy(allowed, ({ kind }) => kind).values()],
    random,
  );
  const above = pool.findLastIndex(({ difficulty }) => difficulty < rating) + 1;
  const from = Math.max(
    0,
    Math.min(above - NEAREST / 2, pool.length - NEAREST),
  );
  const near = pool.slice(from, from + NEAREST);
  return Array.from({ length: LOOKED_UP }, () => pick(near, random));
}

/**
 * The id of a player's next puzzle. It stays the same until it is answered. A
 * newcomer gets `FIRST_STEPS` first.
 */
export async function chooseNext(
  context: RequestContext,
  record: PuzzleRecord,
): Promise<number> {
  if (!hasId(record.seen, record.next)) return record.next;
  const isNewcomer = record.history.length < FIRST_STEPS.length;
  const step = isNewcomer && FIRST_STEPS.find((id) => !hasId(record.seen, id));
  if (step) return step;
  const yesterday = dayNumber(context.services.now()) - 1;
  const reserved = new Set([
    ...Array.from(
      { length: DAYS_RESERVED },
      (_, days) => puzzlesOf(yesterday + days),
    ).flat(),
    ...LESSON_KINDS.flatMap(puzzlesIn),
  ]);
  const candidates = await Promise.all(
    shortlist(record, reserved, secureRandom).map(async (entry) => {
      const { mayBeStale: { rating } } = await puzzleRating(
        context.services,
        entry,
      );
      return { id: entry.id, gap: Math.abs(rating - record.rating.rating) };
    }),
  );
  return candidates.length > 0
    ? maxBy(candidates, ({ gap }) => -gap).id
    : nextInBank(record.next);
}

/**
 * Once all have been seen, the puzzles come round again in the order of their
 * ids.
 */
function nextInBank(after: number): number {
  const ids = RATED.map(({ id }) => id).sort((a, b) => a - b);
  return ids.find((it) => it > after) ?? ids[0];
}
