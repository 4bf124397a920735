import assert from "node:assert/strict";
import { decide } from "../../engine/match/decide.ts";
import { openingEvents } from "../../engine/match/events.ts";
import { evolve } from "../../engine/match/evolve.ts";
import { initialState } from "../../engine/match/state.ts";
import { RULES } from "../../engine/rules.ts";

/** One destroyer a side, on A1 and A2. */
export const TINY = { ...RULES.classic, fleet: RULES.classic.fleet.slice(-1) };
const LAYOUT = [{ x: 0, y: 0, length: 2, direction: "across" }];

/** A duel of tiny fleets, which Ann hosts, before anybody is ready. */
export function tinyDuel(terms = {}, guest = { kind: "player", id: "ben" }) {
  const whole = {
    rules: TINY,
    turns: "alternate",
    first: 0,
    source: { kind: "casual" },
    ...terms,
  };
  return evolve(initialState(whole), [
    ...openingEvents(0, { kind: "player", id: "ann" }, LAYOUT),
    ...openingEvents(1, guest, LAYOUT),
  ]);
}

/** A step is a side and a command: [0, "ready"], [1, "A1"] or [1, { … }]. */
export function commandOf(step) {
  if (typeof step !== "string") return step;
  return /^[a-z]+$/.test(step)
    ? { type: step, game: "next" }
    : { type: "fire", target: step };
}

/** The state after steps that must all be allowed. */
export function after(state, ...steps) {
  for (const [side, step, now = 0] of steps) {
    const events = decide(state, side, commandOf(step), now);
    assert.ok(Array.isArray(events), events.reason);
    state = evolve(state, events);
  }
  return state;
}

/** The reason for which a step is refused. */
export function refusalOf(state, side, step, now) {
  return decide(state, side, commandOf(step), now).reason;
}

export const BOTH_READY = [[0, "ready"], [1, "ready"]];
