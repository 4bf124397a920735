import type { Decision } from "./commands.ts";
import type { Event } from "./events.ts";
import type { GameState } from "./state.ts";
import { otherSide, type Side, SIDES, type Terms } from "./terms.ts";

const LEAST_PLACING_SECONDS = 60;

// With a clock this short or shorter, players have to stay at the screen.
const LONGEST_QUICK_SECONDS = 600;

/** In a game with no clock, a win can be claimed after this much silence. */
const CLAIM_DAYS = 3;

/** When the player whose move it is runs out of time, if there is a limit. */
export function deadlineOf(
  { terms, policy, phase, sides, wait }: GameState,
): number | undefined {
  if (phase.is === "over" || !wait) return undefined;
  if (sides[1].seat.kind === "open") {
    return policy.seatSeconds && wait.at + policy.seatSeconds * 1000;
  }
  if (!terms.clock || wait.heldFor !== undefined) return undefined;
  const least = phase.is === "placing" ? LEAST_PLACING_SECONDS : 0;
  return wait.at + Math.max(least, terms.clock) * 1000;
}

/** Whether a game's turns are a matter of minutes or less. */
export function hasQuickClock({ clock = Infinity }: Terms): boolean {
  return clock <= LONGEST_QUICK_SECONDS;
}

/** Whether a game has a clock that its players can leave the screen for. */
export function hasSlowClock(terms: Terms): boolean {
  return terms.clock !== undefined && !hasQuickClock(terms);
}

/** When this side may claim the win, if it is waiting for a silent opponent. */
export function claimableFrom(
  state: GameState,
  side: Side,
): number | undefined {
  const { wait } = state;
  const hasDeadline = deadlineOf(state) !== undefined;
  if (!wait || hasDeadline || !isKeptWaiting(state, side)) return undefined;
  return wait.at + CLAIM_DAYS * 86_400_000;
}

/**
 * The events that end a game whose time has run out. If a quick turn ran out
 * before `servedSince`, while the server was down, it restarts once instead.
 */
export function settle(
  state: GameState,
  now: number,
  servedSince = 0,
): Event[] {
  const deadline = deadlineOf(state) ?? Infinity;
  if (now < deadline) return [];
  const isForgiven = deadline < servedSince && hasQuickClock(state.terms) &&
    state.sides[1].seat.kind !== "open" && !state.wait?.isSecondChance;
  if (isForgiven) {
    // Hold the clock until the player to move is back, even if the opponent
    // returns first.
    return restartWait(state, now, awaitedSides(state)[0]).map((it) => ({
      ...it,
      isSecondChance: true,
    }));
  }
  return [timeOut(state, awaitedSides(state)[0])];
}

/**
 * The event for a side whose time has run out. Nobody loses before their first
 * shot.
 */
export function timeOut({ sides }: GameState, side: Side): Event {
  const hasFired = sides[side].facts.shots.length > 0;
  return { type: "timedOut", side, ...!hasFired && { cancels: true } };
}

/** Decides on a claim against a silent opponent. */
export function decideClaim(
  state: GameState,
  side: Side,
  now: number,
): Decision {
  if (state.phase.is === "over") return { reason: "game_over" };
  return now >= (claimableFrom(state, side) ?? Infinity)
    ? [timeOut(state, otherSide(side))]
    : { reason: "too_soon.claim", days: CLAIM_DAYS };
}

/**
 * The event that restarts the clock, in a game that needs one. A quick clock
 * between two devices does not run until the `absent` side opens the game.
 */
export function restartWait(
  { terms, policy, sides }: GameState,
  now: number,
  absent?: Side,
): Event[] {
  const isBetweenPeople = sides[1].seat.kind === "player" ||
    sides[1].seat.kind === "open";
  if (!isBetweenPeople && !terms.clock) return [];
  const isHeld = absent !== undefined && isBetweenPeople && policy.remote &&
    hasQuickClock(terms);
  return [{
    type: "clocked",
    side: 0,
    at: now,
    ...isHeld && { heldFor: absent },
  }];
}

/**
 * Whether the clock is held for a directly invited friend who has not accepted
 * yet. Merely opening the game does not start it.
 */
export function awaitsConsent({ terms, wait }: GameState): boolean {
  // The clock can also be held for side 1 in a rematch, or after a restart.
  return wait?.heldFor === 1 && !terms.series && !wait.isSecondChance;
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
