// How features get onto a game's page, which knows none of them.

import type { ComponentChildren } from "preact";
import type { PageState, Status } from "@/browser/update.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { RouteContext } from "@/server/http/context.ts";

declare module "@/server/feature.ts" {
  interface Feature {
    /** Gathers what the feature adds to this page of a game, if anything. */
    gamePage?(
      ctx: RouteContext,
      screen: Screen,
    ): Panels | undefined | Promise<Panels | undefined>;
  }
}

/**
 * The named places of a game's page. Each holds every feature's panel, in the
 * list's order.
 */
export type Slot =
  /**
   * Above the status, and after the game: these are drawn only with the whole
   * page.
   */
  | "lead"
  | "islands"
  /** At the end of the status row, in a hunt. */
  | "corner"
  /** Beside More, under a hunt. */
  | "tools"
  /** Buttons that lead to another game. Their forms go into `forms`. */
  | "offers"
  | "forms"
  /**
   * In the ending: before "Play again?", under its answers, and after it all.
   */
  | "endingLead"
  | "links"
  | "afterEnding"
  /** Folded away, in every phase of a game. */
  | "more";

/**
 * What one feature adds to a page. Where only one value can be used, the first
 * in the list is.
 */
export interface Panels extends Partial<Record<Slot, ComponentChildren>> {
  /** In place of the boards and all beside them. */
  body?: ComponentChildren;
  status?: Status;
  /** A sentence after the status. */
  remark?: string | false;
  /** While placing, in place of the usual advice. */
  placingTask?: string;
  /** Where Ready posts to. */
  readyAction?: string;
  /** A query that the game's own links and forms keep. */
  query?: string;
  /** In place of the sentence that says how the game ended. */
  verdict?: string;
  /** The one thing to do after the game. */
  nextStep?: ComponentChildren;
  /** The same, if no feature has a `nextStep`. */
  fallbackStep?: ComponentChildren;
  /** What the other side says. It is shown anew when its `id` changes. */
  speech?: { id: string; words: string };
  /** What "Play again?" sends with a hunt's rules. */
  againFields?: Record<string, string>;

  /** More for the islands to know. */
  pageState?: Partial<PageState>;
}

/** What every feature has given under one name. */
export function panelValues<Name extends keyof Panels>(
  { panels = [] }: Partial<Screen>,
  name: Name,
): Panels[Name][] {
  return panels.map((it) => it[name]).filter(Boolean);
}
