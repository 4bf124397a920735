import assert from "node:assert/strict";
import { pick } from "@/engine/random.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { missionOf } from "@/features/voyage/stars.ts";
import { sideOf } from "@/server/games/load.ts";
import { hunt } from "@/tests/simulation/moves.ts";

export const actions = {
  async "play a mission"(device, world) {
    const { missions } = await device.ask("/voyage");
    const { number } = world.choose(missions.filter(({ open }) => open));
    await hunt(device, (await device.ask(`/voyage/${number}`, {})).id);
  },

  async "fire a weapon"(device, world) {
    const { id } = await device.ask("/games", {
      rules: "skirmish",
      opponent: "easy",
      turns: "weapons",
    });
    let view = await device.ask(`/games/${id}/fleet`, { action: "ready" });
    for (let column = 1; view.charge < 4; column++) {
      view = await device.ask(`/games/${id}`, { target: `A${column}` });
    }
    await device.ask(`/games/${id}`, {
      target: "D4",
      weapon: pick(WEAPONS, world.random),
    });
  },
};

export const rules = {
  "a player has stars for exactly the missions that they have won"(
    { games, players, under },
  ) {
    for (const player of players.keys()) {
      const won = games.filter(({ state }) =>
        sideOf(state, player) === 0 && state.phase.winner === 0
      )
        .flatMap(({ state }) => missionOf(state.terms) ?? []);
      const stars = under("visitor", player, "voyage")[0]?.value.stars ?? [];
      assert.deepEqual(
        new Set(stars.flatMap((count, at) => count > 0 ? [at + 1] : [])),
        new Set(won),
      );
    }
  },
};
