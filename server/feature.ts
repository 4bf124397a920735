import type { GameKind } from "./games/kinds.ts";
import type { SeatedGame } from "./games/load.ts";
import type { Change } from "./games/pointers.ts";
import type { GameFacts } from "./games/view.ts";
import type { Visit } from "./services.ts";
import type { KeyKind } from "./store/key_kind.ts";
import type { Transaction } from "./store/transaction.ts";

/**
 * What a feature tells the core of itself. `features/mod.ts` lists them all.
 */
export interface Feature {
  /** Every kind of key that it stores. */
  keys?: KeyKind[];
  /** The kinds of game that it adds. */
  kinds?: GameKind[];
  /** What it adds to a player's view of any game, and so to the JSON. */
  facts?(game: SeatedGame): GameFacts | undefined;
  /** Runs inside the commit that saves a game, and again after a lost race. */
  onSave?(
    visit: Visit,
    transaction: Transaction,
    change: Change,
  ): void | Promise<void>;
  /** Runs at most once after that commit, for what cannot be taken back. */
  afterCommit?(visit: Visit, change: Change): void;
  /** Needed as soon as it stores anything about a player. */
  player?: PlayerData;
}

/** What becomes of one feature's data about a player. */
export interface PlayerData {
  /** Its fields of the player's download; null if the games say it all. */
  export: ((visit: Visit) => Promise<object>) | null;
  /**
   * Gives it to `heir`, who has the games already. It may be cut short, and run
   * again.
   */
  merge(visit: Visit, heir: Visit): Promise<void>;
  /**
   * `successors` are the ids that the player's browsers will have afterwards.
   */
  erase(visit: Visit, successors: string[]): Promise<void>;
}
