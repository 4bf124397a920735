import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellNamed } from "@/engine/cell.ts";
import { LESSON_KINDS } from "@/engine/coach/faults.ts";
import { PUZZLE_KINDS, solvePuzzle } from "@/engine/puzzles/puzzle.ts";
import { seededRandom } from "@/engine/random.ts";
import { bankPuzzle } from "@/features/puzzles/bank.ts";
import { idsIn, withIds } from "@/features/puzzles/id_set.ts";
import { shortlist } from "@/features/puzzles/next_puzzle.ts";
import { mergePuzzleRecords } from "@/features/puzzles/player_data.ts";
import { afterContest, FIRST_RATING } from "@/features/puzzles/rating.ts";
import {
  isCurrentDate,
  puzzlesIn,
  puzzlesOf,
} from "@/features/puzzles/sets.ts";
import { NEWCOMER } from "@/features/puzzles/store.ts";
import { localDate } from "@/server/services.ts";

const record = (rating, solved, failed) => ({
  ...NEWCOMER,
  rating: { ...NEWCOMER.rating, rating },
  seen: withIds("0", ...solved, ...failed),
  solved: withIds("0", ...solved),
});

Deno.test("a set of ids holds exactly what was put into it", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 5000 })), (ids) => {
      assert.deepEqual(
        idsIn(withIds("0", ...ids)),
        ids.toSorted((a, b) => a - b),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("in a merge the longer record keeps its rating and its results, failures included", () => {
  const longer = record(1200, [1, 2], [3, 4]);
  const shorter = record(900, [3, 5], [2]);
  for (const pair of [[longer, shorter], [shorter, longer]]) {
    const { rating, seen, solved } = mergePuzzleRecords(...pair);
    assert.deepEqual([rating.rating, idsIn(seen), idsIn(solved)], [1200, [
      1,
      2,
      3,
      4,
      5,
    ], [1, 2, 5]]);
  }
});

Deno.test("a day's puzzles can be played wherever it is that day, from UTC−12 to UTC+14", () => {
  for (const time of ["2027-03-10T00:30Z", "2027-03-10T23:30Z"]) {
    const services = { now: () => Date.parse(time) };
    for (
      const timeZone of [
        "Etc/GMT+12",
        "UTC",
        "Asia/Tokyo",
        "Pacific/Kiritimati",
      ]
    ) {
      const context = { services, timeZone };
      assert.ok(
        isCurrentDate(context, localDate(context)),
        `${timeZone} at ${time}`,
      );
    }
    for (const date of ["2027-03-07", "2027-03-12", "soon"]) {
      assert.ok(!isCurrentDate({ services }, date), date);
    }
  }
});

Deno.test("a day has one puzzle of each kind, and none comes again within a year", () => {
  const days = Array.from({ length: 366 }, (_, day) => puzzlesOf(20_800 + day));
  assert.deepEqual(days[0].map((id) => bankPuzzle(id).kind), PUZZLE_KINDS);
  assert.equal(new Set(days.flat()).size, 3 * 366);
});

Deno.test("at every strength each kind comes up, and never more than three running", () => {
  const random = seededRandom("kinds");
  for (const rating of [100, 700, 1200, 2400]) {
    const record = { rating: { rating }, seen: "0", attempts: [] };
    const kinds = Array.from({ length: 40 }, () => {
      const [{ id, kind }] = shortlist(record, new Set(), random);
      record.seen = withIds(record.seen, id);
      record.attempts.unshift({ id });
      return kind;
    });
    assert.equal(new Set(kinds).size, 3);
    assert.doesNotMatch(kinds.join(" "), /(\w+) \1 \1 \1/);
  }
});

Deno.test("a rating has a floor", () => {
  let rating = FIRST_RATING;
  for (let lost = 0; lost < 4000; lost++) {
    rating = afterContest(rating, { rating: rating.rating, rd: 50 }, false);
  }
  assert.equal(rating.rating, 100);
});

Deno.test("in every exercise, the lesson's own advice is right", () => {
  const gapsTo = (cell, shots) => {
    const { x, y } = cellNamed(cell, 10);
    return shots.map((it) => cellNamed(it.cell, 10)).map((it) =>
      Math.abs(it.x - x) + Math.abs(it.y - y)
    );
  };
  for (const lesson of LESSON_KINDS) {
    assert.equal(new Set(puzzlesIn(lesson)).size, 3);
    for (const puzzle of puzzlesIn(lesson).map(bankPuzzle)) {
      const { shots } = puzzle;
      if (lesson === "too-dense") assert.ok(shots.length <= 16);
      for (const cell of solvePuzzle(puzzle).answers) {
        if (lesson === "too-dense" || lesson === "open-water") {
          assert.doesNotMatch(cell, /^[AJ]|\D1$|10$/);
          assert.ok(Math.min(...gapsTo(cell, shots)) > 1);
        } else if (lesson !== "no-fit") {
          assert.ok(
            gapsTo(cell, shots.filter(({ result }) => result === "hit"))
              .includes(1),
          );
        }
      }
    }
  }
});
