import assert from "node:assert/strict";
import { judgeOverdue } from "@/features/coach/judging.ts";
import { playersIn } from "@/server/games/load.ts";
import { isOver, someGame, takeTurns } from "@/tests/simulation/moves.ts";

export const actions = {
  async "finish a hunt that can be judged"(device) {
    const { id } = await device.ask("/games", {
      rules: "custom",
      size: "6",
      ships: "4, 3, 3",
    });
    await takeTurns(device, id);
  },
  async "see the aim of a finished game"(device) {
    const { id } = await someGame(
      device,
      (it) => isOver(it) && it.guesses >= 10,
    );
    await device.page(`/games/${id}?aim`);
  },
};

export const rules = {
  async "every finished game that can be judged is in its players' aim"(
    _,
    world,
  ) {
    // A server that has died does this when it starts again.
    await judgeOverdue(world.processes[0].services);
    const { games, under } = await world.snapshot();
    for (const { id, kind, state, stored } of games) {
      const players = playersIn(state);
      if (state.phase.reason !== "sunk" || !state.policy.counts) continue;
      if (players[0].player === players[1]?.player) continue;
      for (const { player, side } of players) {
        const singles = state.sides[side].facts.shots.filter((it) =>
          !it.weapon
        );
        if (singles.length < (kind.id === "mission" ? 1 : 10)) continue;
        const { lessons } = under("visitor", player, "totals")[0].value;
        if (lessons.length === 20 && lessons[0].at >= stored.ended) continue;
        const aims = lessons.filter(({ game }) => game === id).map(({ aim }) =>
          aim
        );
        assert.deepEqual(aims, [
          under("aim", id)[0]?.value.aims[side] ?? "none",
        ]);
      }
    }
    assert.deepEqual(under("unjudged"), []);
  },
  "an aim is kept only with its game"({ under }) {
    for (const { key: [, id] } of under("aim")) {
      assert.equal(under("game", id).length, 1);
    }
  },
};
