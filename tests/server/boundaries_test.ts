// The rules that the docs state, each tried on both sides of its boundary. These
// are the ones that a pure function decides; tests/http/ has the others.

import assert from "node:assert/strict";
import { RULES } from "@/engine/rules.ts";
import { aimScore, scaleOf } from "@/features/coach/aim.ts";
import {
  afterTap,
  oddsUrl,
  readPosition,
} from "@/features/coach/odds_position.ts";
import { deviceLabel } from "@/features/player/devices.ts";
import { addReviews } from "@/features/player/progress.ts";
import { addStreaks, streakIn } from "@/features/player/streak.ts";
import { setRecent } from "@/features/player/totals.ts";
import { levelOn } from "@/features/solitaire/puzzle_id.ts";
import { addUp } from "@/features/solitaire/store.ts";
import { isInTime } from "@/features/today/daily_counting.ts";
import { dailyDate, dailyNumber } from "@/features/today/daily_store.ts";
import { doneIn, nextIn, pictureOf } from "@/features/today/day.ts";
import { characterOf, MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { nextMission, withStars } from "@/features/voyage/stars.ts";
import { DAY } from "@/server/days.ts";

const range = (length) => Array.from({ length }, (_, at) => at);
const onDay = (day) => ({ services: { now: () => day * DAY } });
const noDays = () => ({ dailyRuns: [], longestStreak: 0 });

Deno.test("a star is earned at its figure as that is shown, and not a point below", () => {
  for (const mission of MISSIONS) {
    const [second, third] = mission.aims;
    assert.deepEqual(
      [second - 0.006, second - 0.004, third - 0.006, third].map((aim) =>
        starsFor(mission, aim)
      ),
      [1, 2, 2, 3],
      mission.id,
    );
  }
});

Deno.test("stars never fall, each character has three missions, and the next is the first unfinished", () => {
  assert.deepEqual(withStars([3, 2], 2, 1), [3, 2]);
  assert.deepEqual(withStars([3, 2], 3, 1), [3, 2, 1]);
  assert.deepEqual([3, 4, 12, 13].map(characterOf), [
    "easy",
    "medium",
    "expert",
    "admiral",
  ]);
  const next = (...stars) =>
    nextMission(stars.map((stars, at) => ({ number: at + 1, stars }))).number;
  assert.deepEqual([next(1, 0, 0), next(3, 2, 1), next(3, 3, 3)], [2, 2, 3]);
});

Deno.test("days that touch are one streak, and the longest counts every kind of game", () => {
  const totals = noDays();
  addStreaks(totals, { keptRuns: [[10, 11]], dailyRuns: [[12, 12]] });
  addStreaks(totals, { keptRuns: [[20, 21]], dailyRuns: [] });
  assert.equal(totals.longestStreak, 3);
  assert.deepEqual(streakIn(onDay(22), totals), {
    days: 2,
    longest: 3,
    week: [false, false, false, false, true, true, false],
    anchors: new Array(7).fill(false),
  });
  assert.equal(streakIn(onDay(24), totals).days, 0);
  assert.equal(
    streakIn(onDay(40), { ...noDays(), puzzleRuns: [[1, 5]] }).longest,
    5,
  );
});

Deno.test("a streak survives one missed day in any seven, and that day adds nothing", () => {
  const streak = (days) => {
    const keptRuns = [...days].flatMap((it, day) =>
      it === "x" ? [[day + 100, day + 100]] : []
    );
    const { days: length, anchors } = streakIn(onDay(days.length + 99), {
      ...noDays(),
      keptRuns,
    });
    return `${length} ${anchors.map((it) => it ? "⚓" : "-").join("")}`;
  };
  assert.equal(streak("xx.x"), "3 -----⚓-");
  assert.equal(streak("xx.."), "2 -----⚓-", "today is not missed yet");
  assert.equal(streak("xx..."), "0 -------");
  assert.equal(streak("xx..x"), "1 -------");
  assert.equal(streak("x.xxxxxx.x"), "8 -----⚓-");
  assert.equal(streak("x.xxxxx.x"), "1 -------");
  assert.equal(streak("x.xxxxx.."), "0 -------");
});

Deno.test("a day's picture has the ships by length, whatever the order in which they sank", () => {
  const shots = [["destroyer", 2], ["submarine", 3], ["carrier", 7], [
    "cruiser",
    0,
  ], ["battleship", 5]]
    .flatMap((
      [ship, misses],
    ) => [...new Array(misses).fill({ result: "miss" }), { result: "hit" }, {
      result: "sunk",
      ship,
    }]);
  assert.deepEqual(pictureOf(RULES.classic, shots), [
    "🟩🟩🟩🟩🟩🌊🌊",
    "🟩🟩🟩🟩🌊",
    "🟩🟩🟩",
    "🟩🟩🟩🌊",
    "🟩🟩",
  ]);
});

Deno.test("the record keeps the latest twenty wins and reviews, and a judged review stands", () => {
  const row = {};
  setRecent(row, range(21).reverse().map((at) => ({ at, shots: 30 + at })));
  assert.deepEqual(row.recent, range(20).map((at) => 31 + at));
  const totals = {};
  addReviews(totals, range(21).map((at) => ({ game: `g${at}`, at, aim: 0.5 })));
  addReviews(totals, [{ game: "g20", at: 20, isUnjudged: true }]);
  assert.deepEqual([
    totals.lessons[0].game,
    totals.lessons.length,
    totals.lessons[19].aim,
  ], ["g1", 20, 0.5]);
});

Deno.test("a device is named after the browser that its user agent really is", () => {
  const label = (agent) =>
    deviceLabel({ headers: new Headers({ "user-agent": agent }) });
  assert.equal(label("(Windows NT) Chrome/1 Safari/5 Edg/1"), "Edge, Windows");
  assert.equal(
    label("(Linux; Android 14) Chrome/1 Safari/5"),
    "Chrome, Android",
  );
  assert.equal(label("(iPhone; like Mac OS X) Safari/6"), "Safari, iPhone");
});

Deno.test("only a perfect aim is 100, and only plain rules are on the characters' scale", () => {
  assert.deepEqual([0.744, 0.746, 0.999, 1].map(aimScore), [74, 75, 99, 100]);
  const rules = RULES.classic;
  assert.deepEqual([
    scaleOf({}, { rules, turns: "streak" }),
    scaleOf({}, { rules, turns: "salvo" }),
    scaleOf({}, { rules, turns: "weapons" }),
    scaleOf({ dodge() {} }, { rules, turns: "solo" }),
    scaleOf({}, { rules: { ...rules, rocks: ["A1"] }, turns: "solo" }),
  ], ["classic", undefined, undefined, undefined, undefined]);
});

Deno.test("a position has as many wrecks of a length as the fleet has ships", () => {
  const read = (sunk) => readPosition(RULES.classic, { sunk }, (it) => it);
  assert.equal(read("A1-A3 C1-C3").refusal, undefined);
  for (
    const [sunk, kept] of [["A1-A3 C1-C3 E1-E3", 2], ["A1-A2 C1-C2", 1], [
      "A1-B2",
      0,
    ]]
  ) {
    const { position, refusal } = read(sunk);
    assert.deepEqual([position.sunk.length, refusal.code], [
      kept,
      "invalid_field",
    ]);
  }
  assert.deepEqual(afterTap(read("A1-A3").position, "clear", "A3").hit, [
    "A1",
    "A2",
  ]);
});

Deno.test("a link to the odds has the rocks as misses, and a wreck's hits only once", () => {
  const url = oddsUrl({ ...RULES.classic, rocks: ["J9"] }, [
    { cell: "B1", result: "miss" },
    { cell: "E5", result: "hit" },
    { cell: "A1", result: "hit" },
    { cell: "A2", result: "sunk", cells: ["A1", "A2"] },
  ]);
  assert.match(url, /&miss=J9\+B1&hit=E5&sunk=A1-A2$/);
});

Deno.test("a daily is ranked until the end of the next day, and number 1 was on Christmas Day", () => {
  const board = { date: "2027-03-01" };
  assert.ok(isInTime(board, Date.parse("2027-03-02T23:59:59Z")));
  assert.ok(!isInTime(board, Date.parse("2027-03-03T00:00Z")));
  assert.ok(
    !isInTime({ ...board, isPractice: true }, Date.parse("2027-03-01")),
  );
  assert.deepEqual([dailyNumber("2026-12-25"), dailyDate(8)], [
    1,
    "2027-01-01",
  ]);
});

Deno.test("the day's puzzles are done once all three are tried, and its games come in order", () => {
  const day = { hunt: { isDone: true }, puzzles: [true, false, undefined] };
  assert.deepEqual([doneIn(day).puzzles, nextIn(day)], [false, "solitaire"]);
  assert.equal(nextIn({ ...day, solitaire: {} }), "puzzles");
  assert.equal(
    nextIn({ ...day, solitaire: {}, puzzles: [false, false, false] }),
    undefined,
  );
});

Deno.test("the day's Solitaire gets harder from Monday to Sunday", () => {
  assert.deepEqual(
    range(7).map((at) => levelOn(`2027-03-0${at + 1}`)),
    ["easy", "medium", "medium", "hard", "hard", "expert", "expert"],
  );
});

Deno.test("of two solvings of one Solitaire the first stands, and the latest hundred are listed", () => {
  const record = (...results) => ({ total: results.length, results });
  const both = addUp(
    record({ id: "a", at: 2, hints: 0 }),
    record({ id: "a", at: 1, hints: 4 }),
  );
  assert.deepEqual([both.total, both.results], [1, [{
    id: "a",
    at: 1,
    hints: 4,
  }]]);
  const many = addUp(
    record(),
    record(...range(101).map((at) => ({ id: `p${at}`, at }))),
  );
  assert.deepEqual([many.total, many.results.length, many.results[0].id], [
    101,
    100,
    "p1",
  ]);
});
