// How features add to a game's page, which imports none of them.

import type { ComponentChildren } from "preact";
import type { PageState, Status } from "@/browser/update.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { HeadToHead } from "@/components/names.ts";
import type { RouteContext } from "@/server/http/context.ts";

declare module "@/server/feature.ts" {
  interface Feature {
    /** Each of these gathers what a part of the feature adds to this page of a game, if anything. */
    gamePage?: ((
      ctx: RouteContext,
      screen: Screen,
    ) => Panels | undefined | Promise<Panels | undefined>)[];
  }
}

/**
 * The places on a game's page that show every feature's content, in the order
 * of `FEATURES`.
 */
export type Slot =
  /** Above the status, and below the game. Updates do not redraw these two. */
  | "lead"
  | "islands"
  /** Beside the More menu, in a hunt. */
  | "tools"
  | "rulesMenu"
  /** Buttons that lead to another game. Their forms go into `forms`. */
  | "offers"
  | "forms"
  /** In the ending, above its question. */
  | "endingLead"
  /** In the ending, beside the button that plays again. */
  | "shareButton"
  /** In the More menu, and at its end. */
  | "more"
  | "lastInMenu";

/**
 * What one feature adds to a game's page. Apart from the slots, only the first
 * value is used, in the order of `FEATURES` and then of each one's `gamePage`.
 */
export interface Panels extends Partial<Record<Slot, ComponentChildren>> {
  /** Replaces the boards and everything beside them. */
  body?: ComponentChildren;
  status?: Status;
  /** A sentence after the status. */
  remark?: string | false;
  /** Replaces the usual instruction while ships are being placed. */
  placingTask?: string;
  /** Where Ready posts to. */
  readyAction?: string;
  /** A query that the game's own links and forms keep. */
  query?: string;
  /** Replaces the sentence that says how the game ended. */
  verdict?: string;
  /** What the ending asks in place of "Play again?", which then moves to the menu. */
  question?: ComponentChildren;
  /** After a duel, a game to offer before a rematch. */
  nextGame?: ComponentChildren;
  /** After a duel, all the results between these two. */
  score?: HeadToHead;
  /** What the other side says. It is shown anew when its `id` changes. */
  speech?: { id: string; words: string };
  /** Replaces the outcome that is shown over the sea for a moment. */
  banner?: ComponentChildren;
  /** Where "Play again?" posts to, or what it sends with a hunt's rules. */
  again?: { action?: string; fields?: Record<string, string> };

  /** Extra fields for the islands' state. */
  pageState?: Partial<PageState>;
}

/** The values that the features have set for one field of `Panels`. */
export function panelValues<Name extends keyof Panels>(
  { panels = [] }: Partial<Screen>,
  name: Name,
): Panels[Name][] {
  return panels.map((it) => it[name]).filter(Boolean);
}
