import { decide } from "@/engine/match/decide.ts";
import { openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { initialState } from "@/engine/match/state.ts";
import { chooseTurn } from "@/engine/solver/choose_turn.ts";
import { dodge } from "@/engine/solver/ghost.ts";
import { STRICT } from "@/server/games/kinds.ts";

/** Plays a game between two levels to its end. In a hunt, the second only hides. */
export function playLevels(terms, levels, layouts, random) {
  let state = evolve(initialState(terms, STRICT), [
    ...openingEvents(0, { kind: "computer", level: levels[0] }, layouts[0]),
    ...openingEvents(1, { kind: "computer", level: levels[1] }, layouts[1]),
  ]);
  const turns = [0, 0];
  while (state.phase.is === "playing") {
    const side = state.phase.turn;
    const [own, theirs] = [side, 1 - side].map((it) =>
      state.sides[it].facts.shots
    );
    const turn = chooseTurn(levels[side], terms, own, theirs, random);
    if (levels[1] === "ghost") {
      const layout = dodge(terms.rules, own, turn.target[0]);
      state = evolve(state, [{ type: "arranged", side: 1, layout }]);
    }
    state = evolve(state, decide(state, side, { type: "fire", ...turn }, 0));
    turns[side]++;
  }
  return { state, turns, winner: state.phase.winner };
}

/** The turns that a level needs to sink a fleet with weapons, with nobody firing back. */
export function turnsWithWeapons(level, rules, layout, random) {
  const terms = {
    rules,
    turns: "weapons",
    first: 0,
    source: { kind: "casual" },
  };
  let state = evolve(initialState(terms, STRICT), [
    ...openingEvents(0, { kind: "computer", level }, layout),
    ...openingEvents(1, { kind: "hider" }, layout),
  ]);
  while (state.phase.is === "playing") {
    state.phase = { is: "playing", turn: 0 };
    const turn = chooseTurn(
      level,
      terms,
      state.sides[0].facts.shots,
      [],
      random,
    );
    state = evolve(state, decide(state, 0, { type: "fire", ...turn }, 0));
  }
  return state.sides[0].facts.volleys.length;
}
