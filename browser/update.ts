/** The request header by which a page asks for an update of itself. */
export const UPDATE_HEADER = "battleship-update";

/** Its value when nobody can see that page. */
export const FROM_HIDDEN_PAGE = "hidden";

/** The header in which it sends the marks of the parts that it holds. */
export const PARTS_HEADER = "battleship-parts";

/** The header that pages of the first release send instead. */
export const OLD_UPDATE_HEADER = "battleship-drawn";

/** Every `key` that a page sends begins with this. */
export const PAGE_KEY_PREFIX = "~page-";

/** The cookie by which script tells the server the player's time zone. */
export const TIME_ZONE_COOKIE = "battleship-zone";

/** The cookie that turns the sound off. */
export const MUTED_COOKIE = "battleship-muted";

/** The status line: what just happened, and what comes next. */
export interface Status {
  headline?: string;
  detail: string;
  /** Read out after the rest, where the screen shows it in some other way. */
  aside?: string;
  tone?: "refused" | "hit" | "won" | "lost";
}

/** What the islands know of the game on the page. */
export interface PageState {
  /** Changes with the site's files and language, and the page then reloads. */
  release: string;
  /** Where the game is, once it has started. */
  url?: string;
  status: Status;
  /** The large figure beside the status. */
  tally?: { value: string; unit: string };
  /** How much of the status row the game's own controls take. */
  corner?: "narrow" | "wide";
  isSoundOff?: boolean;
  isOver: boolean;
  /** How many shots the player has fired, and how many the other side. */
  fired: number[];
  /** The answers to the player's latest shot, and to the replies to it. */
  results: ("miss" | "hit" | "sunk")[][];
  /** Whether the page would be another in another time zone. */
  dependsOnDate?: boolean;
  /** Where to look next, if not at `url`. */
  refreshUrl?: string;
  /** When time alone will have changed the game. */
  refreshInSeconds?: number;
  /**
   * While the game can change elsewhere: its event stream, and the latest
   * event.
   */
  live?: {
    url: string;
    version: string;
    /** Whether a page that cannot be seen goes on listening. */
    whenHidden?: "always" | "awhile";
  };
  /** What another person waits for from the player, in a few words. */
  call?: string;
  /** The game that follows this one, once that is agreed. */
  next?: string;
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
  /** Each with its id, or its place among the rows. */
  parts: [address: string | number, html: string][];
  /**
   * The checksums of the frame and then of every part, sent back with the next
   * request.
   */
  checksums: string;
}

/** What the server draws after a move. It is no public contract. */
export interface Update extends PageState, PageChanges {
  title: string;
}
