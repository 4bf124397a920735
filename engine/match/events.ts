import type { Layout } from "../placement.ts";
import type { Shot } from "../shot.ts";
import type { Reaction, Seat, Side } from "./terms.ts";

/** The state of the clock: since when the game has waited for the next move. */
export type Wait = {
  readonly at: number;
  /** A side that has not seen the game yet. Until it has, no clock runs. */
  readonly heldFor?: Side;
  /** Whether this turn was already restarted once after server downtime. */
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
      & Pick<Shot, "weapon" | "aimedAt">
    /** Took a hint when it had fired this many shots. */
    | { readonly type: "hinted"; readonly shots: number }
    | { readonly type: "resigned" }
    /**
     * With `cancels`, the game counts for nobody although its battle had begun.
     */
    | { readonly type: "timedOut"; readonly cancels?: boolean }
    /** Hides the fleets of a finished game, or shows them again. */
    | { readonly type: "sealed"; readonly isSealed: boolean }
    /** Made a public link with this token; without one, withdrew it. */
    | { readonly type: "shared"; readonly link?: string }
    /** Made a challenge of the game's fleet. */
    | { readonly type: "challenged"; readonly code: string }
    /** The clock restarted. By convention this event always has side 0. */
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
 * Events that only set the latest value of something. A new one replaces the
 * stored one of its type, so a game stays small and an erased player's id is
 * gone.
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
  "sealed",
]);

/** The events that seat one side. Only people still have to confirm a fleet. */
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
