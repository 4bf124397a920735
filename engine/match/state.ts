import { type Game, huntFor } from "../game.ts";
import type { Layout } from "../placement.ts";
import type { Shot } from "../shot.ts";
import type { Wait } from "./events.ts";
import type { Policy } from "./policy.ts";
import {
  otherSide,
  type Reaction,
  type Seat,
  type Side,
  type Terms,
} from "./terms.ts";

/**
 * Where a game stands. One that is `cancelled` has no winner, and counts for
 * nobody.
 */
export type Phase =
  | { readonly is: "placing" }
  | { readonly is: "playing"; readonly turn: Side }
  | {
    readonly is: "over";
    readonly reason: "sunk" | "resigned" | "timeout" | "cancelled";
    readonly winner?: Side;
  };

/** What anybody who can see the game may know of one side. */
export interface OpenFacts {
  ready: boolean;
  /** The shots that this side has fired, with their answers. */
  shots: readonly Shot[];
  /** In Salvo and with weapons, how many shots each of its turns had. */
  volleys: readonly number[];
  /** How many of its shots came after the other side's latest. */
  latestRun: number;
  /** How many it had fired when it last took a hint. */
  hintedAt?: number;
  resigned?: boolean;
  timedOut?: boolean;
  reaction?: { reaction: Reaction; at: number };
  /**
   * Whether it has muted the opponent's reactions. Only this side sees that.
   */
  isMuted?: boolean;
  /** Its answer to "Play again?", once it has given one. */
  again?: boolean;
}

export interface SideState {
  seat: Seat;
  /** The fleet that this side hides. */
  layout: Layout;
  /** The token of the public link that this side has made. */
  link?: string;
  facts: OpenFacts;
}

/** What follows from a game's events. It holds both fleets: never send it. */
export interface GameState {
  readonly terms: Terms;
  readonly policy: Policy;
  readonly sides: readonly [SideState, SideState];
  phase: Phase;
  /** The id of the next game, once both sides have agreed to one. */
  rematch?: string;
  /** The code of the challenge that was made of it. */
  challenge?: string;
  /** The clock's state, in games between people and in timed games. */
  wait?: Wait;
  /** Whether the hidden fleet stays hidden although the game is over. */
  isSealed?: boolean;
}

/** A game before its first event. */
export function initialState(terms: Terms, policy: Policy): GameState {
  const side = (): SideState => ({
    seat: { kind: "open" },
    layout: [],
    facts: { ready: false, shots: [], volleys: [], latestRun: 0 },
  });
  return { terms, policy, sides: [side(), side()], phase: { is: "placing" } };
}

/** One side's hunt for the other's fleet, as it stands. */
export function huntBy({ terms, sides }: GameState, side: Side): Game {
  const hunt = huntFor(terms.rules, sides[otherSide(side)].layout);
  for (const { cell } of sides[side].facts.shots) hunt.shootTarget(cell);
  return hunt;
}
