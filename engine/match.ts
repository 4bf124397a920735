import { type Game, huntFor } from "./game.ts";
import type { Layout } from "./placement.ts";
import type { Rules } from "./rules.ts";
import { type Shot, ShotCode, type ShotRefusal } from "./shot.ts";

/** The turn rules of a duel. In `streak`, a hit earns another shot. */
export const TURN_RULES = ["alternate", "streak"] as const;

/** How the turn passes in a duel. */
export type TurnRule = typeof TURN_RULES[number];

/** One of the two sides. */
export type Side = 0 | 1;

/** The side that faces this one. */
export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/**
 * Two hunts and a turn rule. Without a turn rule it is a solo hunt: side 0
 * hides no fleet and never gives up the turn.
 */
export class Match {
  readonly #hunts: readonly (Game | undefined)[];
  readonly #turns: TurnRule | undefined;
  readonly #unanswered = [0, 0];
  #turn: Side;

  /** `layouts[side]` is the fleet that that side hides. */
  constructor(
    rules: Rules,
    layouts: readonly [Layout, Layout],
    duel?: { turns: TurnRule; first: Side },
  ) {
    this.#hunts = [
      huntFor(rules, layouts[1]),
      duel && huntFor(rules, layouts[0]),
    ];
    this.#turns = duel?.turns;
    this.#turn = duel?.first ?? 0;
  }

  /** The side that fires next, or that fired last once there is a winner. */
  get turn(): Side {
    return this.#turn;
  }

  /** The side that has sunk the other's fleet, if either has. */
  get winner(): Side | undefined {
    return this.#hunts[this.#turn]!.isOver() ? this.#turn : undefined;
  }

  /** The shots that this side has fired. */
  shotsBy(side: Side): Shot[] {
    return this.#hunts[side]?.getShots() ?? [];
  }

  /** How many shots this side has fired since the other side's latest. */
  latestRunBy(side: Side): number {
    return this.#unanswered[side];
  }

  /** Fires for the side whose turn it is, or says why it cannot. */
  fire(target: string): ShotRefusal | undefined {
    const hunt = this.#hunts[this.#turn]!;
    const code = hunt.shootTarget(target);
    if (code === ShotCode.Invalid) return hunt.getRefusal(target);
    this.#unanswered[this.#turn]++;
    this.#unanswered[otherSide(this.#turn)] = 0;
    const passes = this.#turns === "alternate"
      ? code !== ShotCode.SunkLast
      : this.#turns === "streak" && code === ShotCode.Miss;
    if (passes) this.#turn = otherSide(this.#turn);
  }
}
