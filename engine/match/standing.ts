import type { SideView, View } from "./project.ts";

/** Where a rematch between two people stands, as one of them sees it. */
export type RematchStanding =
  | "offered"
  | "asked"
  | "agreed"
  | "declined"
  | "left"
  | "unjoined";

/** Whether the other side is, was or will be a person on another device. */
export function facesPerson({ policy, them: { seat } }: View): boolean {
  return policy.remote && seat.kind !== "computer" && seat.kind !== "hider";
}

/** Whether the viewer's side is the one to fire. */
export function hasTurn({ phase, you }: View): boolean {
  return phase.is === "playing" && phase.turn === you.side;
}

export function hasWon({ phase, you }: View): boolean {
  return phase.is === "over" && phase.winner === you.side;
}

/** Undefined while the game goes on, and until either person has answered. */
export function rematchStanding(view: View): RematchStanding | undefined {
  const { you, them } = view;
  if (view.phase.is !== "over" || !facesPerson(view)) return undefined;
  if (view.rematch) return "agreed";
  if (them.seat.kind === "open") return "unjoined";
  if (them.again === false || them.seat.kind === "vacated") return "left";
  if (you.again === false) return "declined";
  if (you.again) return "offered";
  return them.again ? "asked" : undefined;
}

/** Whether the game has ended without counting for anybody. */
export function isCancelled({ phase }: View): boolean {
  return phase.is === "over" && phase.reason === "cancelled";
}

/** Each side's wins in a series of rematches, including this game. */
export function seriesScore(
  { terms: { series = [0, 0] }, phase }: Pick<View, "terms" | "phase">,
): number[] {
  return series.map((wins, side) =>
    phase.is === "over" && phase.winner === side ? wins + 1 : wins
  );
}

/** How many more hits a side needed to sink the other's fleet. */
export function hitsShort({ terms }: View, { shots }: SideView): number {
  return terms.rules.fleet.reduce((sum, { length }) => sum + length, 0) -
    shots.filter(({ result }) => result !== "miss").length;
}
