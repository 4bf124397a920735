import type { Decision } from "./commands.ts";
import type { Event } from "./events.ts";
import type { GameState } from "./state.ts";
import { otherSide, type Side, SIDES } from "./terms.ts";

const LEAST_PLACING_SECONDS = 60;

/**
 * With no clock, a side that has kept the other waiting this long can be
 * claimed against.
 */
const CLAIM_DAYS = 3;

/** When the side that is waited for runs out of time, if it can. */
export function deadlineOf(
  { terms, policy, phase, sides, waitingSince }: GameState,
): number | undefined {
  if (phase.is === "over" || waitingSince === undefined) return undefined;
  if (sides[1].seat.kind === "open") {
    return policy.seatSeconds && waitingSince + policy.seatSeconds * 1000;
  }
  if (terms.clock === undefined) return undefined;
  const least = phase.is === "placing" ? LEAST_PLACING_SECONDS : 0;
  return waitingSince + Math.max(least, terms.clock) * 1000;
}

/**
 * From when this side may claim the game, if the other is the one waited for.
 */
export function claimableFrom(
  state: GameState,
  side: Side,
): number | undefined {
  const { terms, waitingSince } = state;
  if (terms.clock || waitingSince === undefined) return undefined;
  if (!isKeptWaiting(state, side)) return undefined;
  return waitingSince + CLAIM_DAYS * 86_400_000;
}

/** The event that ends a game whose time has run out, if it has. */
export function settle(state: GameState, now: number): Event[] {
  if (now < (deadlineOf(state) ?? Infinity)) return [];
  return [{ type: "timedOut", side: awaitedSides(state)[0] }];
}

/** Decides on a claim against a silent opponent. */
export function decideClaim(
  state: GameState,
  side: Side,
  now: number,
): Decision {
  if (state.phase.is === "over") return { reason: "game_over" };
  return now >= (claimableFrom(state, side) ?? Infinity)
    ? [{ type: "timedOut", side: otherSide(side) }]
    : { reason: "too_soon.claim", days: CLAIM_DAYS };
}

/**
 * The event that starts the wait for the next move, in a game where time
 * matters.
 */
export function restartWait({ terms, sides }: GameState, now: number): Event[] {
  const isBetweenPeople = sides[1].seat.kind === "player" ||
    sides[1].seat.kind === "open";
  return isBetweenPeople || terms.clock
    ? [{ type: "clocked", side: 0, at: now }]
    : [];
}

/** The sides that the game cannot go on without. */
export function awaitedSides({ phase, sides }: GameState): Side[] {
  if (phase.is === "playing") return [phase.turn];
  return phase.is === "placing"
    ? SIDES.filter((side) => !sides[side].facts.ready)
    : [];
}

function isKeptWaiting(state: GameState, side: Side): boolean {
  const awaited = awaitedSides(state);
  return state.policy.remote && awaited.length > 0 && !awaited.includes(side) &&
    state.sides[otherSide(side)].seat.kind === "player";
}
