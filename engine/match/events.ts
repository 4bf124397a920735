import type { Layout } from "../placement.ts";
import type { Reaction, Seat, Side } from "./terms.ts";

/** A wait for the next move. */
export type Wait = {
  readonly at: number;
  /** A side that has not seen the game yet. Until it has, no clock runs. */
  readonly heldFor?: Side;
  /**
   * Whether it has begun again already, because it ran out while no server ran.
   */
  readonly isSecondChance?: boolean;
};

/** Something that one side did. A game is its terms and a list of these. */
export type Event =
  & { readonly side: Side }
  & (
    | { readonly type: "seated"; readonly seat: Seat }
    | { readonly type: "arranged"; readonly layout: Layout }
    | { readonly type: "ready" }
    | { readonly type: "fired"; readonly cells: readonly string[] }
    /** Took a hint when it had fired this many shots. */
    | { readonly type: "hinted"; readonly shots: number }
    | { readonly type: "resigned" }
    | { readonly type: "timedOut" }
    /** Made a public link with this token; without one, withdrew it. */
    | { readonly type: "shared"; readonly link?: string }
    /** Made a challenge of the game's fleet. */
    | { readonly type: "challenged"; readonly code: string }
    /** The wait for the next move began. It is always side 0's. */
    | { readonly type: "clocked" } & Wait
    | {
      readonly type: "reacted";
      readonly reaction: Reaction;
      readonly at: number;
    }
    /** Hid the other side's reactions, or showed them again. */
    | { readonly type: "muted"; readonly isMuted: boolean }
    /** Answered "Play again?"; without `again`, its answer has lapsed. */
    | { readonly type: "answered"; readonly again?: boolean }
    /** Was the second to want a rematch, which is the game with this id. */
    | { readonly type: "rematched"; readonly game: string }
  );

/**
 * The events that only restate a fact about their side. One may overwrite the
 * earlier one of its type, so that a history stays short and forgets a player.
 */
export const RESTATEMENTS: ReadonlySet<Event["type"]> = new Set([
  "seated",
  "arranged",
  "hinted",
  "answered",
  "clocked",
  "reacted",
  "muted",
  "shared",
]);

/** The events that open a game. Only players have their fleets to arrange. */
export function openingEvents(
  side: Side,
  seat: Seat,
  layout?: Layout,
): Event[] {
  const events: Event[] = [{ type: "seated", side, seat }];
  if (layout) events.push({ type: "arranged", side, layout });
  const arranges = layout && (seat.kind === "player" || seat.kind === "open");
  return arranges ? events : [...events, { type: "ready", side }];
}
