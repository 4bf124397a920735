import assert from "node:assert/strict";
import { customRules } from "@/engine/custom_rules.ts";
import { decide } from "@/engine/match/decide.ts";
import { type Event, openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { shotsInOrder } from "@/engine/match/history.ts";
import { project } from "@/engine/match/project.ts";
import { type GameState, initialState } from "@/engine/match/state.ts";
import { SIDES } from "@/engine/match/terms.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import { chargeAfter } from "@/engine/match/weapons.ts";
import { type Layout, randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Weapon } from "@/engine/shot.ts";
import { LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { chooseTurn } from "@/engine/solver/choose_turn.ts";
import { countLayouts } from "@/engine/solver/count_layouts.ts";
import {
  analyseShots,
  reviewShots,
  shareOfBest,
} from "@/engine/solver/review.ts";

const RULES = { ...customRules(7, [3, 2], true), rocks: ["G4"] };
const POLICY = {
  hints: false,
  counts: false,
  names: "generated",
  remote: false,
  oneDevice: true,
} as const;

// On B2–B4 and on E5–F5.
const FLEET: Layout = [{ x: 1, y: 1, length: 3, direction: "across" }, {
  x: 4,
  y: 4,
  length: 2,
  direction: "down",
}];

function duel(): GameState {
  const terms = {
    rules: RULES,
    turns: "weapons",
    first: 0,
    source: { kind: "casual" },
  } as const;
  const seat = { kind: "computer", level: "easy" } as const;
  return evolve(initialState(terms, POLICY), [
    ...openingEvents(0, seat, FLEET),
    ...openingEvents(1, seat, FLEET),
  ]);
}

/** Both sides fire at each of these cells. */
function afterBoth(state: GameState, ...cells: string[]): GameState {
  for (const cell of cells) {
    for (const side of SIDES) {
      state = evolve(state, [{ type: "fired", side, cells: [cell] }]);
    }
  }
  return state;
}

function strike(state: GameState, weapon: Weapon, target: string): string {
  const decision = decide(state, 0, { type: "fire", target, weapon }, 0);
  return Array.isArray(decision)
    ? lastVolley(evolve(state, decision).sides[0].facts).map(({ cell }) => cell)
      .join(" ")
    : decision.reason;
}

const CHARGED = afterBoth(duel(), "A1", "B2", "A2", "A3", "C3");

Deno.test("only misses by single shots charge a weapon, up to four, and it spends them all", () => {
  const chargeOf = (state: GameState) =>
    chargeAfter(state.sides[0].facts.shots);
  const early = afterBoth(duel(), "A1", "B2", "A2", "A3");
  assert.deepEqual([early, CHARGED, afterBoth(CHARGED, "A4")].map(chargeOf), [
    3,
    4,
    4,
  ]);
  assert.equal(strike(early, "airstrike", "D4"), "not_charged");
  const fired = evolve(
    CHARGED,
    decide(
      CHARGED,
      0,
      { type: "fire", target: "D4", weapon: "airstrike" },
      0,
    ) as Event[],
  );
  assert.deepEqual([chargeOf(fired), fired.phase], [0, {
    is: "playing",
    turn: 1,
  }]);
  assert.deepEqual(shotsInOrder(project(fired, 0)).at(-1)!.shots.length, 7);
});

Deno.test("weapons pass over closed cells and the edge, and a hit or a rock stops a torpedo", () => {
  const cases: [Weapon, string, string][] = [
    ["airstrike", "D4", "F2 E3 D4 C5 E5 B6 F6"],
    ["airstrike", "G7", "E5 F6 G7"],
    ["torpedo", "B7", "B1 B3"],
    ["torpedo", "C1", "C1 C2 C4 C5 C6 C7"],
    ["torpedo", "G7", "G1 G2 G3"],
    ["airstrike", "A1", "already_fired.weapon"],
    ["torpedo", "H1", "invalid_cell.row_off_board"],
  ];
  for (const [weapon, target, cells] of cases) {
    assert.equal(strike(CHARGED, weapon, target), cells);
  }
});

Deno.test("no ship lies on a rock, no shot is fired at one, and the solver takes it for a miss", () => {
  const random = seededRandom("rocks");
  const rules = { ...customRules(6, [4, 3], true), rocks: ["C3", "D4"] };
  for (let round = 0; round < 50; round++) {
    const shots = playOut(
      LEVELS[round % 5],
      rules,
      randomLayout(rules, random),
      random,
    );
    assert.ok(shots.every(({ cell }) => !rules.rocks.includes(cell)));
  }
  const misses = rules.rocks.map((cell) => ({ cell, result: "miss" } as const));
  assert.deepEqual(
    countLayouts(rules, []),
    countLayouts({ ...rules, rocks: [] }, misses),
  );
  assert.deepEqual(decide(duel(), 0, { type: "fire", target: "g4" }, 0), {
    reason: "known_empty.rock",
    cell: "G4",
  });
});

Deno.test("every level finishes a duel with weapons, and its review counts a weapon as one turn and not as aim", () => {
  const random = seededRandom("weapons");
  let weapons = 0;
  for (const level of [...LEVELS, ...LEVELS]) {
    let state = duel();
    while (state.phase.is === "playing") {
      const { you, them } = project(state, state.phase.turn);
      const turn = chooseTurn(
        level,
        state.terms,
        you.shots,
        them.shots,
        random,
      );
      state = evolve(
        state,
        decide(state, you.side, { type: "fire", ...turn }, 0) as Event[],
      );
    }
    const { shots, volleys } = state.sides[0].facts;
    const review = reviewShots(
      RULES,
      shots,
      analyseShots(RULES, shots, volleys),
    );
    const singles = review.shots.filter(({ verdict }) => verdict !== "weapon");
    assert.deepEqual([review.shots.length, singles.length], [
      volleys.length,
      shots.filter(({ weapon }) => !weapon).length,
    ]);
    assert.equal(
      review.accuracy,
      singles.reduce((sum, it) => sum + shareOfBest(it), 0) / singles.length,
    );
    weapons += review.shots.length - singles.length;
  }
  assert.ok(weapons >= 10);
});
