/** The request header by which the island asks for an update, not a page. */
export const DRAWN_HEADER = "battleship-drawn";

/** What the server draws after a move. It is no public contract. */
export interface Update {
  /** The `#game` element. */
  html: string;
  message: string;
  title: string;
  over: boolean;
}
