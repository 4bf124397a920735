import { pick, type Random, secureRandom } from "@/engine/random.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { BANK, type BankEntry } from "@/features/puzzles/bank.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import { FIRST_STEPS, puzzlesOf } from "@/features/puzzles/sets.ts";
import { puzzleRating, type PuzzleRecord } from "@/features/puzzles/store.ts";
import { dayNumber } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";

// The next puzzle is chosen in three steps:
// 1. Take the NEAREST unseen puzzles, by their starting rating.
// 2. Draw LOOKED_UP of those at random.
// 3. Pick the one whose current rating is closest to the player's.
const NEAREST = 120;
const LOOKED_UP = 4;
// The daily puzzles of this many coming days are not offered early.
const DAYS_RESERVED = 60;

/**
 * Steps 1 and 2. It uses `reserved` puzzles only if no other is unseen, and
 * seen ones only if there is nothing else.
 */
export function shortlist(
  { rating: { rating }, seen }: Pick<PuzzleRecord, "rating" | "seen">,
  reserved: Set<number>,
  random: Random,
): BankEntry[] {
  const unseen = BANK.filter(({ id }) => !hasId(seen, id));
  const pool = [unseen.filter(({ id }) => !reserved.has(id)), unseen, BANK]
    .find((it) => it.length > 0)!;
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
  const reserved = new Set(
    Array.from(
      { length: DAYS_RESERVED },
      (_, days) => puzzlesOf(yesterday + days),
    ).flat(),
  );
  const candidates = await Promise.all(
    shortlist(record, reserved, secureRandom).map(async (entry) => {
      const { mayBeStale: { rating } } = await puzzleRating(
        context.services,
        entry,
      );
      return { id: entry.id, gap: Math.abs(rating - record.rating.rating) };
    }),
  );
  return maxBy(candidates, ({ gap }) => -gap).id;
}
