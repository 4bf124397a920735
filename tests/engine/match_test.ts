import assert from "node:assert/strict";
import { evolve } from "@/engine/match/evolve.ts";
import { project, type Viewer } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import type { GameState } from "@/engine/match/state.ts";
import { SIDES, type Terms } from "@/engine/match/terms.ts";
import {
  after,
  BOTH_READY,
  refusalOf,
  tinyDuel,
} from "@/tests/support/match.ts";

const playing = (terms?: Partial<Terms>) =>
  after(tinyDuel(terms), ...BOTH_READY);

Deno.test("turns alternate, or in streak pass only on a miss", () => {
  for (
    const [turns, target, turn] of [
      ["alternate", "A1", 0],
      ["alternate", "J1", 0],
      ["streak", "A1", 1],
      ["streak", "J1", 0],
    ] as const
  ) {
    const { phase } = after(playing({ turns, first: 1 }), [1, target]);
    assert.deepEqual(phase, { is: "playing", turn });
  }
});

Deno.test("a game ends by sinking, by resigning, or before it begins", () => {
  for (
    const [state, reason, winner] of [
      [after(playing(), [0, "A1"], [1, "A1"], [0, "A2"]), "sunk", 0],
      [after(playing(), [0, "resign"]), "resigned", 1],
      [after(playing(), [1, "vacate"]), "resigned", 0],
      [after(tinyDuel(), [0, "ready"], [1, "resign"]), "cancelled", undefined],
    ] as const
  ) {
    assert.ok(state.phase.is === "over");
    assert.deepEqual([state.phase.reason, state.phase.winner], [
      reason,
      winner,
    ]);
  }
});

Deno.test("each phase refuses what does not belong to it", () => {
  const over = after(playing(), [0, "resign"]);
  for (
    const [state, side, step, reason] of [
      [tinyDuel(), 0, "A1", "not_started"],
      [playing(), 1, "A1", "not_your_turn"],
      [playing(), 0, "K1", "invalid_cell.row_off_board"],
      [
        after(playing({ turns: "streak" }), [0, "A1"]),
        0,
        "A1",
        "already_fired.hit",
      ],
      [playing(), 0, "ready", "fleet_fixed.ready"],
      [playing(), 0, "hint", "no_hints.duel"],
      [playing(), 0, "rematch", "game_not_over.rematch"],
      [
        playing(),
        1,
        { type: "join", seat: { kind: "player", id: "cat" } },
        "seat_taken",
      ],
      [over, 1, "A1", "game_over"],
      [over, 1, "resign", "game_over"],
    ] as const
  ) assert.equal(refusalOf(state, side, step), reason);
});

Deno.test("a rematch needs both people, and only the player against a computer", () => {
  const offered = after(playing(), [0, "resign"], [0, "rematch"]);
  assert.deepEqual(
    SIDES.map((side) => rematchStanding(project(offered, side))),
    ["offered", "asked"],
  );
  assert.equal(after(offered, [1, "rematch"]).rematch, "next");
  const computer = tinyDuel({}, { kind: "computer", level: "easy" });
  assert.equal(after(computer, [0, "resign"], [0, "rematch"]).rematch, "next");
});

Deno.test("evolving leaves the old state as it was, and throws on a false history", () => {
  const state = playing();
  const copy = structuredClone(state);
  after(state, [0, "A1"], [1, "resign"]);
  assert.deepEqual(state, copy);
  assert.throws(() =>
    evolve(state, [{ type: "fired", side: 1, cells: ["A1"] }])
  );
});

Deno.test("a viewer sees their own fleet, a watcher neither, and nobody an id", () => {
  const shown = (state: GameState, viewer: Viewer) => {
    const { you, them } = project(state, viewer);
    return [you, them].map(({ fleet }) => fleet[0].cells !== undefined);
  };
  for (const state of [tinyDuel(), after(playing(), [0, "A1"])]) {
    assert.deepEqual(
      ([0, 1, "watcher"] as const).map((it) => shown(state, it)),
      [
        [true, false],
        [true, false],
        [false, false],
      ],
    );
    assert.doesNotMatch(JSON.stringify(project(state, 0)), /"ann"|"ben"/);
  }
  assert.deepEqual(shown(after(playing(), [0, "resign"]), "watcher"), [
    true,
    true,
  ]);
});
