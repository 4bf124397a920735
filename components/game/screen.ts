import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "../../engine/match/standing.ts";
import type { DailyResult } from "../../server/games/daily.ts";
import type { GameView } from "../../server/games/view.ts";
import type { Score } from "../../server/history/score.ts";
import type { LastChoices } from "../../server/identity/last_choices.ts";

/** A view, and what else it takes to draw it for one request. */
export interface Screen {
  view: GameView;
  origin: string;
  /** Why the latest request was refused. */
  problem?: string;
  /** Defined if the player is typing cells; holds any text that was refused. */
  typed?: string;
  /** The ship chosen while placing. */
  ship?: string;
  /** What the latest request moved while placing. */
  moved?: "ship" | "fleet";
  /** Whether the player has turned on automatic refresh. */
  refresh: boolean;
  /** For an empty board, the fields with which its first shots share a game. */
  startFields?: { rules: string; start: string };
  daily?: DailyResult;
  score?: Score;
  lastChoices: LastChoices;
  /** Other games that wait for the player; the front page lists them. */
  waiting?: GameView[];
  /** True for the island, which keeps focus where it is by itself. */
  isUpdate?: boolean;
}

/** The props of a part of a game's page. */
export interface ScreenProps {
  screen: Screen;
}

/** The address of a game or one of its actions, keeping the refresh setting. */
export function gameUrl(
  { view, refresh }: Pick<Screen, "view" | "refresh">,
  action = "",
): string {
  if (!view.id) return view.terms.source.kind === "daily" ? "/daily" : "/games";
  return `/games/${view.id}${action}${refresh ? "?refresh=on" : ""}`;
}

/** Whether nothing can happen here until the friend acts. */
export function awaitsFriend(view: GameView): boolean {
  if (!facesPerson(view)) return false;
  return view.phase.is === "over"
    ? canFriendAct(view) && rematchStanding(view) !== "asked"
    : view.you.ready && !hasTurn(view);
}

/** Whether there may yet be news from a friend in this game. */
export function canFriendAct(view: GameView): boolean {
  return facesPerson(view) &&
    !["agreed", "left", "unjoined"].includes(rematchStanding(view) ?? "");
}
