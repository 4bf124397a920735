import glicko2 from "glicko2-lite";
import * as v from "valibot";
import type { BankEntry } from "@/features/puzzles/bank.ts";

/** A Glicko-2 rating, a player's or a puzzle's, as it is stored. */
export const StoredRating = v.looseObject({
  rating: v.number(),
  rd: v.number(),
  vol: v.number(),
});

/** A rating with its deviation and volatility. */
export type Rating = ReturnType<typeof glicko2>;

const VOLATILITY = 0.06;
const LOWEST_RATING = 100;

export const FIRST_RATING: Rating = { rating: 1000, rd: 220, vol: VOLATILITY };

/**
 * A puzzle's rating before anybody has tried it, from its estimated difficulty.
 */
export function startingRating({ difficulty }: BankEntry): Rating {
  return { rating: difficulty, rd: 150, vol: VOLATILITY };
}

/**
 * A rating after one win or loss, treated as a whole Glicko-2 rating period.
 */
export function afterContest(
  own: Rating,
  other: Rating,
  hasWon: boolean,
): Rating {
  const next = glicko2(own.rating, own.rd, own.vol, [[
    other.rating,
    other.rd,
    Number(hasWon),
  ]]);
  return { ...next, rating: Math.max(LOWEST_RATING, next.rating) };
}
