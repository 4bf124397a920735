import assert from "node:assert/strict";
import { distinctNames } from "@/features/groups/challenges/entries.ts";
import { isNameTaken } from "@/features/groups/names.ts";
import {
  finishedRounds,
  haveAllFinished,
  rankRound,
  totalPoints,
} from "@/features/groups/rooms/standings.ts";
import { english, LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";

const member = (player, scores, more) => ({ player, scores, ...more });
const score = (round, shots, hits, end) => ({ round, shots, hits, end });
const summary = (standings) =>
  standings.map(({ member, rank, points }) => [member.player, rank, points]);

const MEMBERS = [
  member("idle", [score(1, 0, 0)]),
  member("slow", [score(1, 60, 17, "sunk"), score(2, 20, 17, "sunk")]),
  member("close", [score(1, 30, 16), score(2, 3, 1, "gaveUp")]),
  member("quick", [score(1, 40, 17, "sunk")]),
  member("twin", [score(1, 40, 17, "sunk")]),
];

Deno.test("a round ranks finishers by shots and the rest by hits, and ties share a rank", () => {
  assert.deepEqual(summary(rankRound(MEMBERS, 1)), [
    ["quick", 1, 4],
    ["twin", 1, 4],
    ["slow", 3, 2],
    ["close", 4, 1],
    ["idle", undefined, 0],
  ]);
});

Deno.test("points add up over the rounds that have ended, and no others", () => {
  const pointsIn = (phase) => {
    const totals = totalPoints(finishedRounds({ phase, round: 2 }, MEMBERS));
    return MEMBERS.map((it) => totals.get(it));
  };
  assert.deepEqual(pointsIn("playing"), [0, 2, 1, 4, 4]);
  assert.deepEqual(pointsIn("results"), [0, 4, 2, 4, 4]);
});

Deno.test("a round is done when every member who is still in the room has finished", () => {
  const room = { phase: "playing", round: 1 };
  const [idle, slow] = MEMBERS;
  assert.deepEqual(
    [[], [slow], [slow, idle], [slow, member("late", [])], [slow, {
      ...idle,
      isRemoved: true,
    }]].map((it) => haveAllFinished(room, it)),
    [false, true, false, false, true],
  );
  assert.ok(!haveAllFinished({ ...room, phase: "results" }, [slow]));
});

Deno.test("names that look alike are one name, and a generated one is known in any language", async () => {
  const emptyGroup = { get: () => null };
  const isTaken = (name, ...others) =>
    isNameTaken(emptyGroup, "BCDFGH", name, others);
  const twins = [
    "ANN-MARIE",
    "ann marie",
    "Ann Marié",
    "Ａnn.Marie",
    "Аnn Мarie",
    "Ann Marіe",
  ];
  for (const twin of twins) assert.ok(await isTaken(twin, "Ann Marie"), twin);
  for (
    const [name, other] of [["Anne Marie", "Ann Marie"], ["Анна", "Anna"], [
      "Maria",
      "Marla",
    ], ["Amie", "Arnie"]]
  ) {
    assert.ok(!await isTaken(name, other), name);
  }
  for (const t of LANGUAGES.map(translatorIn)) {
    assert.ok(await isTaken(formatName(t, { alias: 707 }).toUpperCase()));
  }
  assert.ok(!await isTaken("Captain Ann"));
  for (
    const pair of [["Eνa", "Eva"], ["Іan", "Ian"], ["ВЕРА", "Вера"], [
      "Erased player",
    ]]
  ) {
    assert.ok(await isTaken(...pair), pair[0]);
  }
});

Deno.test("look-alikes that a challenge already has are told apart by a number", () => {
  const entries = ["Emma", "EMMA", "\u0415mma", "Ben"].map((
    name,
    finished,
  ) => ({ alias: 0, name, finished }));
  assert.deepEqual(distinctNames(english, entries), [
    "Emma",
    "EMMA (2)",
    "\u0415mma (3)",
    "Ben",
  ]);
});
