import assert from "node:assert/strict";
import { SYMMETRIES, transformLayout } from "@/engine/symmetries.ts";
import { cellsOf, someGame } from "@/tests/simulation/moves.ts";

export const actions = {
  "share a game": async (device) =>
    device.ask(`/games/${(await someGame(device)).id}/share`, {}),
};

/** A name for the fleet that a hunt is after, whichever way it is turned. */
function fleetName({ state: { terms, sides } }) {
  return SYMMETRIES.map((_, symmetry) =>
    cellsOf(transformLayout(sides[1].layout, terms.rules.size, symmetry)).sort()
      .join()
  ).sort()[0];
}

/** The game whose fleet a hunt was made from, if it came by a challenge. */
function originOf({ under }, { id, state: { terms: { source } } }) {
  const code = source.kind === "challenge" && source.code;
  return code ? under("challenge", code)[0]?.value.game : id;
}

export const rules = {
  async "no link shows a fleet while an attempt at it still counts"(
    _,
    world,
  ) {
    // The rules before this one have looked at rooms, which can end a round.
    const store = await world.snapshot();
    const attempts = store.games.filter(({ kind, state }) =>
      kind.id === "challenge" && state.phase.is !== "over"
    );
    for (const game of store.games.filter(({ state }) => state.sides[0].link)) {
      const { source } = game.state.terms;
      const room = source.kind === "room" &&
        store.under("room", source.code)[0]?.value;
      const isHunted = source.kind === "daily" ||
        room?.phase === "playing" && room.round === source.round ||
        attempts.some((it) =>
          originOf(store, it) &&
          originOf(store, it) === originOf(store, game) &&
          fleetName(it) === fleetName(game)
        );
      if (!isHunted) continue;
      const { sides } = await world.devices[0].ask(
        `/watch/${game.state.sides[0].link}`,
      );
      assert.deepEqual([
        sides[0].shots,
        sides[1].fleet.filter(({ cells }) => cells),
      ], [[], []]);
    }
  },
};
