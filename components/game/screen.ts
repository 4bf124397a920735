import type { DailyResult } from "../../server/games/daily.ts";
import { isFinished, type View } from "../../server/games/view.ts";

/** How many of each side's shots a browser shows already. */
export interface Drawn {
  shots: number;
  incoming: number;
  /** Whether a heat map lies over the board. */
  heat: boolean;
}

/** A view, and what else it takes to draw it for one request. */
export interface Screen {
  view: View;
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
  /** For an empty board, the key that its first shots share. */
  start?: string;
  daily?: DailyResult;
  /** True for the island, which keeps focus where it is by itself. */
  isUpdate?: boolean;
  drawn?: Drawn;
}

/** The address of a game or one of its actions, keeping the refresh setting. */
export function gameUrl(
  { view, refresh }: Pick<Screen, "view" | "refresh">,
  action = "",
): string {
  if (!view.id) return view.daily ? "/daily" : "/games";
  return `/games/${view.id}${action}${refresh ? "?refresh=on" : ""}`;
}

/** What a browser will show of this view, if later updates can build on it. */
export function drawnMark(view: View): string {
  if (view.status !== "playing") return "";
  const incoming = view.opponent ? view.incoming.length : 0;
  return `${view.shots.length}.${incoming}${view.hint ? ".heat" : ""}`;
}

/** The inverse of `drawnMark`, if the view does build on that. */
export function parseDrawn(mark: string, view: View): Drawn | undefined {
  const parts = mark.match(/^(\d{1,3})\.(\d{1,3})(\.heat)?$/);
  if (!parts || !view.id) return undefined;
  const drawn = {
    shots: Number(parts[1]),
    incoming: Number(parts[2]),
    heat: !!parts[3],
  };
  const incoming = view.opponent ? view.incoming.length : 0;
  const isPast = drawn.shots <= view.shots.length && drawn.incoming <= incoming;
  return isPast ? drawn : undefined;
}

/** Whether nothing can happen here until the friend acts. */
export function awaitsFriend(view: View): boolean {
  if (view.opponent !== "friend") return false;
  return isFinished(view)
    ? view.rematch === "offered"
    : view.ready && !view.yourTurn;
}

/** Whether there may yet be news from a friend in this game. */
export function canFriendAct(view: View): boolean {
  if (view.opponent !== "friend") return false;
  return !["agreed", "left", "unjoined"].includes(view.rematch ?? "");
}
