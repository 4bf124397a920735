import assert from "node:assert/strict";
import { playersIn, sideOf } from "@/server/games/load.ts";

function sum(rows, name) {
  return rows.reduce((total, row) => total + row[name], 0);
}

export const actions = {
  "download everything": (device) =>
    device.ask("/record/download").catch((error) => {
      // A download that a crash cuts short is not valid JSON, on purpose.
      if (!device.world.processes.some(({ isDead }) => isDead)) throw error;
    }),
};

export const rules = {
  "totals equal games"({ games, players, under }) {
    for (const player of players.keys()) {
      const counted = games.filter(({ state }) =>
        sideOf(state, player) !== undefined && state.policy.counts &&
        state.phase.is === "over" && state.phase.reason !== "cancelled"
      );
      const { hunts = [], duels = [], own = [] } = Object.groupBy(
        counted,
        ({ state }) =>
          state.terms.turns === "solo"
            ? "hunts"
            : playersIn(state).filter((it) => it.player === player).length > 1
            ? "own"
            : "duels",
      );
      const wins = (some) =>
        some.filter(({ state }) => state.phase.winner === sideOf(state, player))
          .length;
      const totals = under("visitor", player, "totals")[0]?.value ??
        { solo: [], duels: [] };
      assert.deepEqual([
        sum(totals.solo, "played"),
        sum(totals.solo, "cleared"),
      ], [hunts.length, wins(hunts)]);
      // A duel between two devices that are now one player has a win and a loss
      // if it ended before they were linked, and otherwise neither.
      const extraWins = sum(totals.duels, "won") - wins(duels);
      assert.equal(
        sum(totals.duels, "lost") - (duels.length - wins(duels)),
        extraWins,
      );
      assert.ok(extraWins >= 0 && extraWins <= own.length);
    }
  },
};
