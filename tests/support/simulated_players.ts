import { seededRandom } from "@/engine/random.ts";
import { bankPuzzle } from "@/features/puzzles/bank.ts";
import { withIds } from "@/features/puzzles/id_set.ts";
import { shortlist } from "@/features/puzzles/next_puzzle.ts";
import {
  afterContest,
  FIRST_RATING,
  startingRating,
} from "@/features/puzzles/rating.ts";
import { FIRST_STEPS } from "@/features/puzzles/sets.ts";

const MIDDLING = 1200;

/**
 * The rating, after some puzzles, of a player who is right this often at a
 * middling one.
 */
export function simulatedRating(share, puzzles, random) {
  const strength = MIDDLING + 400 * Math.log10(share / (1 - share));
  const record = { rating: FIRST_RATING, seen: "0" };
  for (let done = 0; done < puzzles; done++) {
    const entry = done < FIRST_STEPS.length
      ? bankPuzzle(FIRST_STEPS[done])
      : shortlist(record, new Set(), random)[0];
    // A puzzle's real difficulty is not quite the one that it was given.
    const difficulty = entry.difficulty + 300 * (random() - 0.5);
    const isRight = random() < 1 / (1 + 10 ** ((difficulty - strength) / 400));
    record.rating = afterContest(record.rating, startingRating(entry), isRight);
    record.seen = withIds(record.seen, entry.id);
  }
  return record.rating.rating;
}

/**
 * In how many of these trials players of 30%, 60% and 90% are rated in that
 * order after 30 puzzles.
 */
export function timesInOrder(trials) {
  const random = seededRandom("players");
  return Array.from({ length: trials }).filter(() => {
    const [weak, middling, strong] = [0.3, 0.6, 0.9].map((it) =>
      simulatedRating(it, 30, random)
    );
    return weak < middling && middling < strong;
  }).length;
}
