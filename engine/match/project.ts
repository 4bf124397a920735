import { formatCell } from "../cell.ts";
import { placementCells } from "../placement.ts";
import { seededRandom } from "../random.ts";
import { claimableFrom, deadlineOf } from "./clock.ts";
import type { Policy } from "./policy.ts";
import type { GameState, OpenFacts, Phase } from "./state.ts";
import { otherSide, type Seat, type Side, type Terms } from "./terms.ts";

/** Who looks at a game. A watcher sees only what both sides know. */
export type Viewer = Side | "watcher";

/** One ship of a fleet; `cells` is there only when the viewer may know them. */
export interface ShipView {
  ship: string;
  length: number;
  sunk: boolean;
  cells?: readonly string[];
}

/**
 * How a player is named: the number of their generated name, and any name that
 * they have chosen.
 */
export interface DisplayName {
  alias: number;
  name?: string;
  /** Set on a result that has stayed in a group after its player erased their data. */
  isErased?: boolean;
}

/** One side as a viewer may know it. */
export interface SideView extends Readonly<OpenFacts> {
  side: Side;
  /** A seat without its player's id. */
  seat: Exclude<Seat, { kind: "player" }> | { kind: "player" } & DisplayName;
  /** The fleet that this side hides. */
  fleet: ShipView[];
}

/** What one viewer may know of a game. For a watcher, `you` is side 0. */
export interface View {
  viewer: Viewer;
  terms: Terms;
  policy: Policy;
  phase: Phase;
  you: SideView;
  them: SideView;
  rematch?: string;
  /**
   * When the current turn began, when it runs out, and when a win can be
   * claimed.
   */
  waitingSince?: number;
  deadline?: number;
  /** Whether the clock waits for the other side to come. */
  isClockHeld: boolean;
  claimableFrom?: number;
}

const ALIASES = 2 ** 16;

/**
 * The number of a player's generated name. It is too short to give their id
 * away.
 */
export function aliasOf(player: string): number {
  return Math.floor(seededRandom(player)() * ALIASES);
}

/**
 * Removes from a game's state all that a viewer may not know. Nothing else may
 * be shown to players.
 */
export function project(state: GameState, viewer: Viewer): View {
  const side = viewer === "watcher" ? 0 : viewer;
  return {
    viewer,
    terms: state.terms,
    policy: state.policy,
    phase: state.phase,
    you: projectSide(state, side, viewer),
    them: projectSide(state, otherSide(side), viewer),
    rematch: viewer === "watcher" ? undefined : state.rematch,
    waitingSince: state.wait?.at,
    deadline: deadlineOf(state),
    isClockHeld: state.phase.is !== "over" &&
      state.wait?.heldFor === otherSide(side),
    claimableFrom: viewer === "watcher"
      ? undefined
      : claimableFrom(state, side),
  };
}

function projectSide(state: GameState, side: Side, viewer: Viewer): SideView {
  const { seat, layout, facts } = state.sides[side];
  const opposite = state.sides[otherSide(side)].facts;
  const isShown = isFleetShown(state, side, viewer);
  const sinkings = opposite.shots.filter(({ result }) => result === "sunk");
  const fleet = state.terms.rules.fleet.map(({ ship, length }, index) => {
    const sinking = sinkings.find((shot) => shot.ship === ship);
    const cells = isShown && layout[index]
      ? placementCells(layout[index]).map(formatCell)
      : sinking?.cells;
    return { ship, length, sunk: sinking !== undefined, cells };
  });
  const showsName = viewer !== "watcher" &&
    state.policy.names === "chosen";
  return {
    ...facts,
    reaction: viewer === "watcher" || viewer !== side && opposite.isMuted
      ? undefined
      : facts.reaction,
    isMuted: viewer === side && facts.isMuted,
    side,
    seat: seat.kind === "player"
      ? {
        kind: "player",
        alias: aliasOf(seat.id),
        name: showsName ? seat.name : undefined,
      }
      : seat,
    fleet,
  };
}

function isFleetShown(
  { policy, phase, sides, isSealed }: GameState,
  side: Side,
  viewer: Viewer,
): boolean {
  if (phase.is === "over") return !isSealed && sides[side].seat.kind !== "open";
  // On a shared screen, a fleet is hidden from its owner too once it is placed.
  return viewer === side &&
    !(policy.oneDevice && sides[side].facts.ready);
}
