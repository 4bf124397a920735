// How features add to the player's page, /record, which imports none of them.

import type { ComponentChildren } from "preact";
import type { RequestState } from "@/server/http/context.ts";

declare module "@/server/feature.ts" {
  interface Feature {
    /** Gathers what the feature adds to the player's page. */
    playerPage?: ((state: RequestState) => Promise<PlayerPanels>)[];
  }
}

/**
 * What one feature adds to the player's page, from the top of it to the bottom.
 */
export interface PlayerPanels {
  /** By game id, a sentence for its entry in the list of games. */
  gameNotes?: Record<string, string>;
  /** What the page opens with. */
  lead?: ComponentChildren;
  /** A large number beside the streak, with its name. */
  figure?: [name: string, value: string | number];
  underFigures?: ComponentChildren;
  /**
   * List items for the Friends section, which is shown if any feature sets
   * `showsFriends`.
   */
  friendRows?: ComponentChildren;
  showsFriends?: boolean;
  progress?: ComponentChildren;
  /**
   * Whether the feature holds something that the player would be sorry to lose.
   */
  hasHistory?: boolean;
  /** A suggestion, which can depend on whether any feature has such history. */
  offer?(hasHistory: boolean): ComponentChildren;
}
