import { decideShot } from "./aim.ts";
import { decideFleet } from "./arrange.ts";
import type { Command, Decision } from "./commands.ts";
import type { Event } from "./events.ts";
import type { State } from "./state.ts";
import { otherSide, type Side } from "./terms.ts";

/** The events that a side's command leads to, or why it is refused. */
export function decide(state: State, side: Side, command: Command): Decision {
  const isOver = state.phase.is === "over";
  switch (command.type) {
    case "join":
      return join(state, command.player);
    case "place":
    case "rotate":
    case "shuffle":
    case "ready":
      return decideFleet(state, side, command);
    case "fire":
      return decideShot(state, side, command.target);
    case "hint":
      return hint(state, side);
    case "resign":
      return isOver ? { reason: "game_over" } : [{ type: "resigned", side }];
    case "cancel":
      return state.phase.is === "playing"
        ? { reason: "game_changed.begun" }
        : decide(state, side, { type: "resign" });
    case "rematch":
      return rematch(state, side, command.game);
    case "leave":
      if (state.rematch) return [];
      return isOver
        ? [{ type: "answered", side, again: false }]
        : { reason: "game_not_over.leave" };
    case "vacate": {
      const gone: Event = { type: "seated", side, seat: { kind: "vacated" } };
      return isOver ? [gone] : [{ type: "resigned", side }, gone];
    }
  }
}

function join({ sides, phase }: State, id: string): Decision {
  const [host, guest] = sides.map(({ seat }) => seat);
  if (guest.kind === "open" && phase.is === "over") {
    return { reason: "not_found.invitation" };
  }
  if (host.kind === "player" && host.id === id) {
    return { reason: "own_invitation" };
  }
  if (guest.kind === "player" && guest.id === id) return [];
  if (guest.kind !== "open") return { reason: "seat_taken" };
  return [{ type: "seated", side: 1, seat: { kind: "player", id } }];
}

function hint({ terms, phase, sides }: State, side: Side): Decision {
  if (terms.turns !== "solo") return { reason: "no_hints.duel" };
  if (terms.source.kind === "daily") return { reason: "no_hints.daily" };
  if (phase.is === "over") return { reason: "game_over" };
  const { shots, hintedAt } = sides[side].facts;
  if (hintedAt === shots.length) return [];
  return [{ type: "hinted", side, shots: shots.length }];
}

function rematch(state: State, side: Side, game: string): Decision {
  if (state.terms.turns === "solo") return { reason: "no_rematch.solo" };
  if (state.phase.is !== "over") return { reason: "game_not_over.rematch" };
  if (state.rematch) return [];
  const { seat, facts } = state.sides[otherSide(side)];
  const yes: Event = { type: "answered", side, again: true };
  const agreed: Event[] = [yes, { type: "rematched", side, game }];
  if (seat.kind === "computer") return agreed;
  if (seat.kind !== "player" || facts.again === false) {
    return { reason: "no_rematch.left" };
  }
  // An offer lapses when it is refused, as its maker has been told that it is over.
  if (state.sides[side].facts.again === false) {
    return [{ type: "answered", side: otherSide(side) }, yes];
  }
  return facts.again ? agreed : [yes];
}
