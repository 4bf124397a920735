import { pick, type Random, secureRandom } from "../../engine/random.ts";
import { mostOf } from "../../engine/solver/most_of.ts";
import type { Visit } from "../../server/services.ts";
import { BANK, type BankEntry } from "./bank.ts";
import { hasId } from "./id_set.ts";
import { FIRST_STEPS, puzzlesIn } from "./sets.ts";
import { puzzleRating, type Solver } from "./storage.ts";

// Of so many unseen puzzles that began nearest a rating, so many are looked up.
const NEAREST = 120;
const LOOKED_UP = 4;

/**
 * A few puzzles that a player has not seen, or if there is none then any, which
 * began near their rating. Those that are `spared` come last of all.
 */
export function shortlist(
  { rating: { rating }, seen }: Pick<Solver, "rating" | "seen">,
  spared: number[],
  random: Random,
): BankEntry[] {
  const unseen = BANK.filter(({ id }) => !hasId(seen, id));
  const pool = [unseen.filter(({ id }) => !spared.includes(id)), unseen, BANK]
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
 * The id of a player's next puzzle: a newcomer's first steps, and then one that
 * is now rated nearest them.
 */
export async function chooseNext(
  visit: Visit,
  solver: Solver,
): Promise<number> {
  const isNewcomer = solver.history.length < FIRST_STEPS.length;
  const step = isNewcomer && FIRST_STEPS.find((id) => !hasId(solver.seen, id));
  if (step) return step;
  const candidates = await Promise.all(
    shortlist(solver, puzzlesIn(visit, "today"), secureRandom).map(async (
      entry,
    ) => ({
      id: entry.id,
      gap: Math.abs(
        (await puzzleRating(visit.services, entry)).rating -
          solver.rating.rating,
      ),
    })),
  );
  return mostOf(candidates, ({ gap }) => -gap).id;
}
