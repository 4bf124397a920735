import type { Rules } from "../rules.ts";
import type { Weapon } from "../shot.ts";
import type { Level } from "../solver/choose_shot.ts";

/** The two sides of a game. In a solo hunt, side 0 hunts and side 1 hides. */
export const SIDES = [0, 1] as const;

export type Side = typeof SIDES[number];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The ways of taking turns in a duel; `turns.ts` describes them. */
export const TURN_RULES = ["alternate", "streak", "salvo", "weapons"] as const;

/** How the turn passes in a duel. */
export type TurnRule = typeof TURN_RULES[number];

/** How a game came about. Each `kind` may store further fields of its own. */
export interface Source {
  readonly kind: string;
}

/** What is settled before a game begins, and never changes. */
export interface Terms {
  readonly rules: Rules;
  readonly turns: "solo" | TurnRule;
  /** The weapons that there are, if not all of them. */
  readonly weapons?: readonly Weapon[];
  /** The side that fires first. */
  readonly first: Side;
  readonly source: Source;
  /** With `xy`, pages name squares as (x, y) from the bottom left, and shots are typed. */
  readonly labels?: "xy";
  /** Seconds for each turn. */
  readonly clock?: number;
  /** Each side's wins in the games that this one is a rematch of. */
  readonly series?: number[];
}

/** The preset messages that one player can send to the other. */
export const REACTIONS = ["hello", "nice", "ouch", "close", "thanks"] as const;

/** One preset message. */
export type Reaction = typeof REACTIONS[number];

/** A player's seat; `name` is the one that they have chosen. */
export type PlayerSeat = {
  readonly kind: "player";
  readonly id: string;
  readonly name?: string;
};

/** Who is on one side of a game. */
export type Seat =
  | PlayerSeat
  | { readonly kind: "computer"; readonly level: Level }
  /** Waits for somebody to join. */
  | { readonly kind: "open" }
  /** Hides a fleet and never fires. */
  | { readonly kind: "hider" }
  /** Belonged to a player who has since erased their data. */
  | { readonly kind: "vacated" };

export function sidesOf(
  sides: readonly { seat: Seat }[],
  player: string,
): Side[] {
  return SIDES.filter((side) => {
    const { seat } = sides[side];
    return seat.kind === "player" && seat.id === player;
  });
}
