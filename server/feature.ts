import type { VNode } from "preact";
import type { GameKind } from "@/server/games/kinds.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import type { GameFacts } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import type { Key, Table } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/**
 * Everything that a feature tells the core about itself. `features/mod.ts`
 * lists the features.
 */
export interface Feature {
  /** Every table that it stores data in. */
  tables?: Table[];
  /** The kinds of game that it adds. */
  kinds?: GameKind[];
  /** Fields that it adds to a player's view of any game, and so to the JSON. */
  facts?(game: SeatedGame): GameFacts | undefined;
  /** Runs inside the commit that saves a game, and again after a lost race. What cannot be undone goes into `transaction.afterCommit`. */
  onSave?(
    context: RequestContext,
    transaction: Transaction,
    change: Change,
  ): void | Promise<void>;
  /**
   * Work that no request is sure to do. It runs when the server starts and then
   * on a schedule, perhaps in several processes at once.
   */
  scheduled?(services: Services): Promise<void>;
  /** Required of a feature that stores anything about a player. */
  player?: PlayerData;
  /**
   * Runs in the middleware before a whole page is drawn. What it returns is
   * shown above that page.
   */
  banner?(ctx: RouteContext): Promise<VNode | undefined>;
  /**
   * Where to send a player who opens the address of a game that they no longer
   * have.
   */
  gameMovedTo?(ctx: RouteContext, id: string): Promise<string | undefined>;
  /** Keys that its part of the front page will need. They are read while that page looks for its game. */
  frontPageKeys?(player: string): Key[];
  /**
   * What the front page should remind the player of, besides the games that
   * wait for them.
   */
  reminders?(state: RequestState): Promise<Reminder[]>;
  /**
   * What the site's admin can take down at a link such as "/c/BCDFGH", given
   * its two parts.
   */
  findRemovable?(
    services: Services,
    section: string,
    id: string,
  ): Promise<Removable | undefined>;
}

/** What becomes of one feature's data about a player. */
export interface PlayerData {
  /** Its fields in the player's download, unless the list of games already has it all. */
  export?(context: RequestContext): Promise<object>;
  /**
   * Moves it to `target`, who already has the games. This may be interrupted
   * and run again.
   */
  merge(context: RequestContext, target: RequestContext): Promise<void>;
  erase(context: RequestContext): Promise<void>;
  /** How many games or puzzles the player has finished. In linking, the longer history keeps its name. */
  historyLength?(reader: Reader, player: string): Promise<number>;
}

/**
 * Something public that shows players' names, and that the site's admin can
 * take down.
 */
export interface Removable {
  /** What it is, and what removing it does. */
  about: string;
  names: string[];
  remove(): Promise<unknown>;
}

/** A link at the top of the front page. */
export interface Reminder {
  href: string;
  title: string;
  about: string;
}
