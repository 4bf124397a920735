import type { Cell } from "@/engine/cell.ts";

/** The request header by which a page asks for an update of itself. */
export const UPDATE_HEADER = "battleship-update";

/** That header's value when the tab is in the background. */
export const FROM_HIDDEN_PAGE = "hidden";

/** The header with the checksums of the parts that the page already has. */
export const PARTS_HEADER = "battleship-parts";

/** The prefix of every idempotency key that this site's own pages send. */
export const PAGE_KEY_PREFIX = "~page-";

/** The cookie by which script tells the server the player's time zone. */
export const TIME_ZONE_COOKIE = "battleship-zone";

/** The cookie that tells script whose things the browser's storage may hold. */
export const OWNER_COOKIE = "battleship-owner";

/** The cookie that turns the sound off. */
export const MUTED_COOKIE = "battleship-muted";

/** A page on which nothing has happened for this long stops asking for news. */
export const IDLE_MS = 10 * 60_000;

/** The same for a page without script, which goes by when its subject last changed. */
export function isIdle(changedAt: number | undefined, now: number): boolean {
  return now - (changedAt ?? now) >= IDLE_MS;
}

/** The status line: what just happened, and what comes next. */
export interface Status {
  headline?: string;
  detail: string;
  /** Extra text for screen readers, for what others see in another way. */
  aside?: string;
  tone?: "refused" | "hit" | "struck" | "won" | "lost";
}

/** What the islands know of the game on the page. */
export interface PageState {
  /**
   * Identifies the site's version and language. The page reloads if it changes.
   */
  release: string;
  /** Where the game is, once it has started. */
  url?: string;
  status: Status;
  /** The large figure beside the status. */
  tally?: { value: string; unit: string };
  /** How much room the clock and menu take at the end of the status row. */
  corner?: "narrow" | "wide";
  isSoundOff?: boolean;
  isOver: boolean;
  /** How many shots the player has fired, and how many the other side. */
  fired: number[];
  /** The answers to the player's latest shot, and to the replies to it. */
  results: ("miss" | "hit" | "sunk")[][];
  /** The weapon that fired each of those two, if any. */
  weapons?: ("airstrike" | "torpedo" | undefined)[];
  /** Whether each of those two has left the other side with one ship. */
  lastShips?: boolean[];
  beats?: Beats;
  /** An update to fetch at once, for what was too slow to wait for. */
  restUrl?: string;
  /** The address to refresh from, if it differs from `url`. */
  refreshUrl?: string;
  /** When to refresh, because a clock or a replay will have moved on. */
  refreshInSeconds?: number;
  /** Present while others can change the game: its event stream and version. */
  live?: {
    url: string;
    version: string;
    /** How long the stream stays open while the tab is in the background. */
    whenHidden?: "always" | "awhile";
  };
  /** True for a room's big screen, and while a quick clock runs. */
  isNeverIdle?: boolean;
  /** A short alert for the tab's title, such as "Your turn". */
  call?: string;
  /** An address that the page should go on to, such as an agreed rematch. */
  next?: string;
}

/** The steps in which a page shows a duel's latest turn; see beats.ts. */
export interface Beats {
  /** The status while the player's weapon is on its way. */
  launch?: Status;
  /** The status of the player's shot alone, if there is a reply to it. */
  shot?: Status;
  /** Where the reply is aimed. */
  target?: Cell;
  /** The headline for a reply that hit, which follows even a sinking. */
  struck?: string;
}

/** The state of a live page on which nothing is fired. */
export const NO_SHOTS: Pick<PageState, "isOver" | "fired" | "results"> = {
  isOver: false,
  fired: [0, 0],
  results: [[], []],
};

/**
 * The parts of the `#game` element that a page lacks; see
 * `server/http/parts.ts`.
 */
export interface PageChanges {
  /** Each part's HTML, with its element's id or its row number. */
  parts: [address: string | number, html: string][];
  /**
   * The checksums of the frame and then of every part, sent back with the next
   * request.
   */
  checksums: string;
}

/** The answer to a page's request for an update. It is not a public API. */
export interface Update extends PageState, PageChanges {
  title: string;
}

/** How a page finds out that it is out of date, and where it then goes. */
export interface Freshness {
  url: string;
  version: string;
  /** Whether it checks at once, if the server had to guess the player's date. */
  isDated: boolean;
  /** Whether it checks each time that it is seen again. */
  isWatched: boolean;
}
