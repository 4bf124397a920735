import assert from "node:assert/strict";
import { PUZZLE_KINDS } from "@/engine/puzzles/puzzle.ts";
import { seededRandom } from "@/engine/random.ts";
import { BANK, bankPuzzle } from "@/features/puzzles/bank.ts";
import { idsIn, withIds } from "@/features/puzzles/id_set.ts";
import { shortlist } from "@/features/puzzles/next_puzzle.ts";
import { FIRST_RATING } from "@/features/puzzles/rating.ts";
import { puzzlesOf } from "@/features/puzzles/sets.ts";
import { timesInOrder } from "@/tests/support/simulated_players.ts";

Deno.test("players who are right 30%, 60% and 90% of the time are rated in that order nine times in ten", () => {
  assert.ok(timesInOrder(50) >= 45);
});

Deno.test("the next puzzle is near the rating and unseen, until the bank runs out", () => {
  const random = seededRandom("next");
  const rating = { ...FIRST_RATING, rating: 1300 };
  for (
    const { difficulty } of shortlist({ rating, seen: "0" }, new Set(), random)
  ) {
    assert.ok(Math.abs(difficulty - 1300) < 100);
  }
  const [last, spared, ...seen] = BANK.filter(({ kind }) => kind !== "space")
    .map(({ id }) => id);
  const next = (...more) =>
    shortlist(
      { rating, seen: withIds("0", ...seen, ...more) },
      new Set([spared]),
      random,
    )[0]?.id;
  assert.deepEqual([next(), next(last)], [last, spared]);
  assert.equal(next(last, spared), undefined);
});

Deno.test("a set of ids holds just what was put into it", () => {
  const ids = [1, 3, 4, 64, 3599, 3600];
  assert.deepEqual(idsIn(withIds("0", ...ids.toReversed(), 4)), ids);
});

Deno.test("each day's three are one of each kind, easy to hard, and do not come again for 499 days", () => {
  assert.equal(
    new Set(
      Array.from({ length: 499 }, (_, day) => puzzlesOf(20_800 + day)).flat(),
    ).size,
    3 * 499,
  );
  for (let day = 0; day < 800; day++) {
    const three = puzzlesOf(20_800 + day).map(bankPuzzle);
    assert.deepEqual(three.map(({ kind }) => kind), PUZZLE_KINDS);
    assert.ok(
      three[0].difficulty < three[1].difficulty &&
        three[1].difficulty < three[2].difficulty,
    );
  }
});
