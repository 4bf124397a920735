// The rules of a game, in the decider pattern: a state and a command give
// either the events that follow or an objection. Nothing here changes the
// state.

import { decideFleet } from "./arrange.ts";
import { awaitsConsent, decideClaim, restartWait } from "./clock.ts";
import type { Command, Decision } from "./commands.ts";
import type { Event } from "./events.ts";
import { decideShot } from "./fire.ts";
import type { GameState } from "./state.ts";
import { otherSide, type Side, sidesOf } from "./terms.ts";
import { isHunt } from "./turns.ts";

const BETWEEN_REACTIONS_MS = 3000;

/**
 * The events that a side's command leads to at this time, or why it is refused.
 */
export function decide(
  state: GameState,
  side: Side,
  command: Command,
  now: number,
): Decision {
  const events = decideUntimed(state, side, command, now);
  return Array.isArray(events)
    ? [...events, ...clockEvents(state, side, command, events.length > 0, now)]
    : events;
}

function clockEvents(
  state: GameState,
  side: Side,
  { type }: Command,
  hasEffect: boolean,
  now: number,
): Event[] {
  const { terms, policy, sides, wait } = state;
  if (type === "arrive") {
    if (wait?.heldFor !== side || awaitsConsent(state)) return [];
    return [{
      type: "clocked",
      side: 0,
      at: now,
      isSecondChance: wait.isSecondChance,
    }];
  }
  if (!hasEffect) return [];
  // A host in the strangers' queue is present, but one who sent a link may be
  // away, so hold the clock for them.
  if (type === "join") {
    return restartWait(state, now, policy.seatSeconds ? undefined : 0);
  }
  // A host whose direct invitation has just been accepted may be away too.
  if (type === "ready" && side === 1 && awaitsConsent(state)) {
    return restartWait(state, now, 0);
  }
  // With a clock, both players place their fleets under one shared deadline.
  const sharesWait = terms.clock && !policy.oneDevice &&
    !sides[otherSide(side)].facts.ready;
  const isArrival = wait?.heldFor === side;
  const startsWait = type === "fire" ||
    type === "ready" && (isArrival || !sharesWait);
  return startsWait
    ? restartWait(state, now, isArrival ? undefined : wait?.heldFor)
    : [];
}

function decideUntimed(
  state: GameState,
  side: Side,
  command: Command,
  now: number,
): Decision {
  const isOver = state.phase.is === "over";
  switch (command.type) {
    case "join":
      return join(state, command);
    case "place":
    case "rotate":
    case "shuffle":
    case "ready":
      return decideFleet(state, side, command);
    case "fire":
      return decideShot(state, side, [command.target].flat(), command.weapon);
    case "hint":
      return hint(state, side);
    case "resign":
      return isOver ? { reason: "game_over" } : resign(state, side);

    case "cancel":
      return state.phase.is === "playing"
        ? { reason: "game_changed.begun" }
        : decideUntimed(state, side, { type: "resign" }, now);
    case "arrive":
      return [];
    case "withdraw":
      return state.rematch || !state.sides[side].facts.again
        ? []
        : [{ type: "answered", side }];
    case "claim":
      return decideClaim(state, side, now);
    case "rematch":
      return rematch(state, side, command.game);
    case "leave":
      if (state.rematch) return [];
      return isOver
        ? [{ type: "answered", side, again: false }]
        : { reason: "game_not_over.leave" };
    case "react":
      return now <
          (state.sides[side].facts.reaction?.at ?? -Infinity) +
            BETWEEN_REACTIONS_MS
        ? { reason: "too_soon.reaction" }
        : [{ type: "reacted", side, reaction: command.reaction, at: now }];
    case "mute":
      return [{ type: "muted", side, isMuted: command.isMuted }];
    case "share":
      return share(state, side, command.link);
    case "challenge":
      return state.challenge
        ? []
        : [{ type: "challenged", side, code: command.code }];
    case "reseat":
      return ownSides(state, side).map((side) => ({
        type: "seated",
        side,
        seat: command.seat,
      }));
    case "vacate":
      return [
        ...isOver ? [] : [{ type: "resigned", side } as const],
        ...share(state, side),
        ...ownSides(state, side).map((side): Event => ({
          type: "seated",
          side,
          seat: { kind: "vacated" },
        })),
      ];
  }
}

/** This side, and the other if the same player has both. */
function ownSides({ sides }: GameState, side: Side): Side[] {
  const { seat } = sides[side];
  return seat.kind === "player" ? sidesOf(sides, seat.id) : [side];
}

/** A player who has both sides gets one link. After a merge they may have two, and withdraw both. */
function share(state: GameState, acting: Side, link?: string): Event[] {
  const own = ownSides(state, acting);
  const shared = own.filter((it) => state.sides[it].link !== undefined);
  if (link === undefined) {
    return shared.map((side) => ({ type: "shared", side }));
  }
  return shared.length > 0 ? [] : [{ type: "shared", side: own[0], link }];
}

function join(
  { sides, phase }: GameState,
  { seat, layout }: Extract<Command, { type: "join" }>,
): Decision {
  const isOpen = sides[1].seat.kind === "open";
  if (isOpen && phase.is === "over") return { reason: "not_found.invitation" };
  const [own] = sidesOf(sides, seat.id);
  if (own !== undefined) return own === 0 ? { reason: "own_invitation" } : [];
  if (!isOpen) return { reason: "seat_taken" };
  const seated: Event = { type: "seated", side: 1, seat };
  return layout ? [seated, { type: "arranged", side: 1, layout }] : [seated];
}

function hint(
  { terms, policy, phase, sides }: GameState,
  side: Side,
): Decision {
  if (!isHunt(terms)) return { reason: "no_hints.duel" };
  if (!policy.hints) return { reason: "no_hints.here" };
  if (phase.is === "over") return { reason: "game_over" };
  const { shots, hintedAt } = sides[side].facts;
  if (hintedAt === shots.length) return [];
  return [{ type: "hinted", side, shots: shots.length }];
}

function rematch(state: GameState, side: Side, game: string): Decision {
  if (isHunt(state.terms)) return { reason: "no_rematch.solo" };
  if (state.phase.is !== "over") return { reason: "game_not_over.rematch" };
  if (state.rematch) return [];
  const { seat, facts } = state.sides[otherSide(side)];
  const yes: Event = { type: "answered", side, again: true };
  const agreed: Event[] = [yes, { type: "rematched", side, game }];
  if (seat.kind === "computer" || ownSides(state, side).length > 1) {
    return agreed;
  }
  if (seat.kind !== "player" || facts.again === false) {
    return { reason: "no_rematch.left" };
  }
  // This side declined earlier, which cancelled the opponent's offer. So a
  // "yes" now is a new offer, and not an acceptance.
  if (state.sides[side].facts.again === false) {
    return [{ type: "answered", side: otherSide(side) }, yes];
  }
  return facts.again ? agreed : [yes];
}

function resign({ policy }: GameState, side: Side): Event[] {
  const resigned: Event = { type: "resigned", side };
  return policy.sealsFleet
    ? [resigned, { type: "sealed", side, isSealed: true }]
    : [resigned];
}
