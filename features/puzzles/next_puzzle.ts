import { pick, type Random, secureRandom } from "@/engine/random.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { BANK, type BankEntry } from "@/features/puzzles/bank.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import { FIRST_STEPS, puzzlesOf } from "@/features/puzzles/sets.ts";
import { puzzleRating, type PuzzleRecord } from "@/features/puzzles/store.ts";
import { dayNumber } from "@/server/days.ts";
import type { RequestContext } from "@/server/services.ts";

// Of so many unseen puzzles that began nearest a rating, so many are looked up.
const NEAREST = 120;
const LOOKED_UP = 4;
// The threes of so many coming days are kept for those days.
const DAYS_RESERVED = 60;

/**
 * A few puzzles that a player has not seen, or if there is none then any, which
 * began near their rating. Those that are `reserved` come last of all.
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
 * The id of a player's next puzzle: the same until it has been rated; then a
 * newcomer's first steps, or one that is now rated nearest them.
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
