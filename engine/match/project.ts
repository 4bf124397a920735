import { formatCell } from "../cell.ts";
import { placementCells } from "../placement.ts";
import type { OpenFacts, Phase, State } from "./state.ts";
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

/** One side as a viewer may know it. */
export interface SideView extends Readonly<OpenFacts> {
  side: Side;
  /** A seat without its player's id. */
  seat: Exclude<Seat, { kind: "player" }> | { kind: "player" };
  /** The fleet that this side hides. */
  fleet: ShipView[];
}

/** What one viewer may know. A watcher looks over side 0's shoulder. */
export interface View {
  viewer: Viewer;
  terms: Terms;
  phase: Phase;
  you: SideView;
  them: SideView;
  rematch?: string;
}

/** The only way from a game's state to anybody outside the engine. */
export function project(state: State, viewer: Viewer): View {
  const side = viewer === "watcher" ? 0 : viewer;
  return {
    viewer,
    terms: state.terms,
    phase: state.phase,
    you: projectSide(state, side, viewer),
    them: projectSide(state, otherSide(side), viewer),
    rematch: viewer === "watcher" ? undefined : state.rematch,
  };
}

function projectSide(state: State, side: Side, viewer: Viewer): SideView {
  const { seat, layout, facts } = state.sides[side];
  const isShown = viewer === side ||
    state.phase.is === "over" && seat.kind !== "open";
  const sinkings = state.sides[otherSide(side)].facts.shots
    .filter(({ result }) => result === "sunk");
  const fleet = state.terms.rules.fleet.map(({ ship, length }, index) => {
    const sinking = sinkings.find((shot) => shot.ship === ship);
    const cells = isShown && layout[index]
      ? placementCells(layout[index]).map(formatCell)
      : sinking?.cells;
    return { ship, length, sunk: sinking !== undefined, cells };
  });
  return {
    ...facts,
    side,
    seat: seat.kind === "player" ? { kind: "player" } : seat,
    fleet,
  };
}
