import type { Game } from "../game.ts";
import { type Shot, ShotCode } from "../shot.ts";
import type { Event } from "./events.ts";
import { type GameState, huntBy, type SideState } from "./state.ts";
import { otherSide, type Side } from "./terms.ts";
import { firesAgainAfter, firesSingly } from "./turns.ts";

/** The state after these events. Throws if they cannot have happened. */
export function evolve(state: GameState, events: readonly Event[]): GameState {
  const copy = (it: SideState): SideState => ({
    ...it,
    facts: { ...it.facts },
  });
  const next: GameState = {
    ...state,
    sides: [copy(state.sides[0]), copy(state.sides[1])],
  };
  // Each hunt is set up once, however many shots are replayed.
  const hunts: Game[] = [];
  for (const event of events) {
    if (event.type === "fired") {
      hunts[event.side] ??= huntBy(next, event.side);
      fire(next, hunts[event.side], event);
    } else {
      note(next, event);
    }
  }
  return next;
}

function fire(
  state: GameState,
  hunt: Game,
  { side, cells, weapon, aimedAt }: Extract<Event, { type: "fired" }>,
): void {
  const { phase, sides, terms: { turns } } = state;
  const hasTurn = phase.is === "playing" && phase.turn === side;
  const shots = hasTurn && answersTo(hunt, cells);
  if (!shots) throw new RangeError(`Side ${side} cannot have fired that shot`);
  const { facts } = sides[side];
  facts.shots = [
    ...facts.shots,
    ...weapon ? shots.map((it) => ({ ...it, weapon, aimedAt })) : shots,
  ];
  if (!firesSingly({ turns })) {
    facts.volleys = [...facts.volleys, cells.length];
  }
  facts.latestRun += cells.length;
  sides[otherSide(side)].facts.latestRun = 0;
  const keepsTurn = firesAgainAfter({ turns }, shots[0].result);
  state.phase = hunt.isOver()
    ? { is: "over", reason: "sunk", winner: side }
    : { is: "playing", turn: keepsTurn ? side : otherSide(side) };
}

/** Fires cells together. Undefined if any of them was not open to a shot. */
function answersTo(hunt: Game, cells: readonly string[]): Shot[] | undefined {
  if (
    cells.some((cell, at) => hunt.getRefusal(cell) || cells.indexOf(cell) < at)
  ) return undefined;
  // A sinking earlier in the volley may have shown a cell to be water already.
  return cells.map((cell) =>
    hunt.shootTarget(cell) > ShotCode.Miss
      ? hunt.getShots().at(-1)!
      : { cell, result: "miss" }
  );
}

function note(
  state: GameState,
  event: Exclude<Event, { type: "fired" }>,
): void {
  const own = state.sides[event.side];
  switch (event.type) {
    case "seated":
      own.seat = event.seat;
      return;
    case "arranged":
      own.layout = event.layout;
      return;
    case "ready":
      own.facts.ready = true;
      if (state.sides.every(({ facts }) => facts.ready)) {
        state.phase = { is: "playing", turn: state.terms.first };
      }
      return;
    case "hinted":
      own.facts.hintedAt = event.shots;
      return;
    case "resigned":
      own.facts.resigned = true;
      return forfeit(state, event.side, "resigned");
    case "timedOut":
      own.facts.timedOut = true;
      return forfeit(
        state,
        event.side,
        event.cancels ? "cancelled" : "timeout",
      );
    case "sealed":
      state.isSealed = event.isSealed;
      return;
    case "clocked":
      state.wait = event;
      return;
    case "reacted":
      own.facts.reaction = { reaction: event.reaction, at: event.at };
      return;
    case "shared":
      own.link = event.link;
      return;
    case "challenged":
      state.challenge = event.code;
      return;
    case "muted":
      own.facts.isMuted = event.isMuted;
      return;
    case "answered":
      own.facts.again = event.again;
      return;
    case "rematched":
      state.rematch = event.game;
      return;
  }
}

function forfeit(
  state: GameState,
  loser: Side,
  reason: "resigned" | "timeout" | "cancelled",
): void {
  state.phase = state.phase.is === "placing" || reason === "cancelled"
    ? { is: "over", reason: "cancelled" }
    : { is: "over", reason, winner: otherSide(loser) };
}
