// Typed, since a bare `deno test` checks the engine's tests.

import assert from "node:assert/strict";
import type { Command } from "@/engine/match/commands.ts";
import { decide } from "@/engine/match/decide.ts";
import { openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import type { Policy } from "@/engine/match/policy.ts";
import { type GameState, initialState } from "@/engine/match/state.ts";
import type { Seat, Side, Terms } from "@/engine/match/terms.ts";
import { RULES } from "@/engine/rules.ts";

/** A command, its name ("ready") or a cell to fire at ("A1"). */
export type Move = Command | string;

/** Who makes a move, and when. */
export type Step = [side: Side, move: Move, now?: number];

/** One destroyer a side, on A1 and A2. */
const TINY = { ...RULES.classic, fleet: RULES.classic.fleet.slice(-1) };
const LAYOUT = [{ x: 0, y: 0, length: 2, direction: "across" }] as const;

export const FRIENDLY: Policy = {
  hints: true,
  counts: true,
  names: "chosen",
  remote: true,
  oneDevice: false,
};

/** A duel of tiny fleets, which Ann hosts, before anybody is ready. */
export function tinyDuel(
  terms: Partial<Terms> = {},
  guest: Seat = { kind: "player", id: "ben" },
  policy: Partial<Policy> = {},
): GameState {
  const whole: Terms = {
    rules: TINY,
    turns: "alternate",
    first: 0,
    source: { kind: "casual" },
    ...terms,
  };
  return evolve(initialState(whole, { ...FRIENDLY, ...policy }), [
    ...openingEvents(0, { kind: "player", id: "ann" }, LAYOUT),
    ...openingEvents(1, guest, LAYOUT),
  ]);
}

/** The command that a move stands for. */
function commandOf(move: Move): Command {
  if (typeof move !== "string") return move;
  return /^[a-z]+$/.test(move)
    ? { type: move, game: "next" } as Command
    : { type: "fire", target: move };
}

/** The state after steps that must all be allowed. */
export function after(state: GameState, ...steps: Step[]): GameState {
  for (const [side, move, now = 0] of steps) {
    const events = decide(state, side, commandOf(move), now);
    assert.ok(Array.isArray(events), JSON.stringify(events));
    state = evolve(state, events);
  }
  return state;
}

/** The reason for which a step is refused. */
export function refusalOf(state: GameState, ...[side, move, now = 0]: Step) {
  const decision = decide(state, side, commandOf(move), now);
  return Array.isArray(decision) ? undefined : decision.reason;
}

export const BOTH_READY: Step[] = [[0, "ready"], [1, "ready"]];
