import assert from "node:assert/strict";
import { decide } from "@/engine/match/decide.ts";
import { type Event, openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { shotsInOrder } from "@/engine/match/history.ts";
import { project } from "@/engine/match/project.ts";
import { type GameState, initialState } from "@/engine/match/state.ts";
import { otherSide, SIDES } from "@/engine/match/terms.ts";
import { volleySize } from "@/engine/match/volley.ts";
import { RULES, type Rules, seededRandom, type Shot } from "@/engine/mod.ts";
import { type Layout, randomLayout } from "@/engine/placement.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { chooseVolley } from "@/engine/solver/choose_turn.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import { after, FRIENDLY, refusalOf } from "@/tests/support/match.ts";

/** A destroyer on A1–A2 and boats on A4 and C1, on four by four. */
const SMALL: Rules = {
  ...RULES["sea-battle"],
  size: 4,
  fleet: [3, 6, 7].map((it) => RULES["sea-battle"].fleet[it]),
};
const LAYOUT: Layout = [[0, 0, 2], [3, 0, 1], [0, 2, 1]].map((
  [x, y, length],
) => ({ x, y, length, direction: "across" }));

function salvo(rules: Rules, layouts: Layout[]): GameState {
  return evolve(
    initialState({
      rules,
      turns: "salvo",
      first: 0,
      source: { kind: "casual" },
    }, FRIENDLY),
    SIDES.flatMap((side) =>
      openingEvents(side, { kind: "computer", level: "easy" }, layouts[side])
    ),
  );
}

const fire = (target: string | string[]) => ({ type: "fire", target } as const);
const answers = ({ sides }: GameState, side = 0) =>
  sides[side].facts.shots.map(({ cell, result }) => `${cell} ${result}`);

Deno.test("a volley is typed in any ordinary way, and refused whole", () => {
  const start = salvo(SMALL, [LAYOUT, LAYOUT]);
  for (
    const target of [
      "A1 B3 D4",
      "a1,b3,d4",
      "A1B3D4",
      "1a; 3b; 4d",
      "A-1 B-3 D-4",
      ["A1", "B3 D4"],
    ]
  ) {
    assert.deepEqual(answers(after(start, [0, fire(target)])), [
      "A1 hit",
      "B3 miss",
      "D4 miss",
    ]);
  }
  const refused = {
    "": "invalid_cell.volley",
    "A1 B3": "invalid_cell.volley",
    "A1 B3 D4 D3": "invalid_cell.volley",
    "A1 B3 a1": "invalid_cell.twice",
    "A1 B3 E4": "invalid_cell.row_off_board",
    "A1 B3 D": "invalid_cell.unreadable",
  };
  for (const [target, reason] of Object.entries(refused)) {
    assert.equal(refusalOf(start, 0, fire(target)), reason);
  }
});

Deno.test("a volley shrinks with the fleet and the open cells, and all of it lands", () => {
  let state = after(salvo(SMALL, [LAYOUT, LAYOUT]), [0, fire("A4 B4 C1")]);
  assert.deepEqual(
    answers(state),
    ["A4 sunk", "B4 miss", "C1 sunk"],
    "B4 was open when it was chosen",
  );
  assert.equal(refusalOf(state, 1, fire("D4 D3")), "invalid_cell.volley");
  state = after(state, [1, fire("D4")]);
  assert.equal(refusalOf(state, 0, fire("A3 C3 C4")), "known_empty");
  state = after(state, [0, fire("C3 C4 D3")], [1, fire("D3")]);
  const short = after(state, [0, fire("A1 A2 D4")]);
  assert.deepEqual(answers(short).slice(-2), ["A2 sunk", "D4 miss"]);
  assert.deepEqual(short.phase, { is: "over", reason: "sunk", winner: 0 });
  assert.equal(
    volleySize(state.terms, [...state.sides[0].facts.shots, {
      cell: "D4",
      result: "miss",
    }], []),
    2,
  );
});

Deno.test("every level finishes Salvo under every rule set, and the game replays in order", () => {
  const random = seededRandom("salvo");
  for (const rules of Object.values(RULES)) {
    for (const level of LEVELS) {
      const start = salvo(rules, SIDES.map(() => randomLayout(rules, random)));
      const history: Event[] = [];
      let state = start;
      while (state.phase.is === "playing") {
        const side = state.phase.turn;
        const [own, theirs] = [side, otherSide(side)].map((it) =>
          state.sides[it].facts.shots
        );
        const target = chooseVolley(
          level,
          rules,
          own,
          volleySize(state.terms, own, theirs),
          random,
        );
        const events = decide(state, side, fire(target), 0);
        assert.ok(Array.isArray(events), JSON.stringify(events));
        history.push(...events);
        state = evolve(state, events);
      }
      assert.deepEqual(evolve(start, history), state);
      assert.deepEqual(
        shotsInOrder(project(state, 1)).map(({ side, shots: [shot] }) =>
          side + shot.cell
        ),
        history.flatMap((it) =>
          it.type === "fired" ? it.cells.map((cell) => it.side + cell) : []
        ),
      );
    }
  }
});

Deno.test("the computer spreads a search, and surrounds a hit", () => {
  const random = seededRandom("spread");
  for (const level of LEVELS) {
    const volley = chooseVolley(
      level,
      RULES.classic,
      [{ cell: "E5", result: "hit" }],
      5,
      random,
    );
    assert.ok(
      ["D5", "F5", "E4", "E6"].every((it) => volley.includes(it)),
      `${level}: ${volley}`,
    );
    if (level === "easy") continue;
    const cells = chooseVolley(level, RULES.classic, [], 5, random).map((
      it,
    ) => [it.charCodeAt(0), Number(it.slice(1))]);
    assert.ok(
      cells.every(([y, x]) =>
        cells.every(([v, u]) => Math.abs(x - u) + Math.abs(y - v) !== 1)
      ),
      level,
    );
  }
});

Deno.test("a review judges each shot by what was known before its volley", () => {
  const shots: Shot[] = [
    { cell: "E5", result: "hit" },
    { cell: "A1", result: "miss" },
    { cell: "E6", result: "miss" },
  ];
  const [first, second, third] = analyseShots(RULES.classic, shots, [2, 1]);
  const opening = oddsAfter(RULES.classic, []);
  assert.deepEqual([first.known, second.known, third.known], [0, 0, 2]);
  assert.deepEqual([second.chance, second.bestCell], [
    opening.chances[0][0],
    "E6",
  ]);
  assert.equal(
    third.chance,
    oddsAfter(RULES.classic, shots.slice(0, 2)).chances[4][5],
  );
});
