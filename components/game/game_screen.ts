import { type Panels, panelValues } from "@/components/game/panels.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import type { View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "@/engine/match/standing.ts";
import { firesVolleys, isHunt } from "@/engine/match/turns.ts";
import type { Weapon } from "@/engine/shot.ts";
import type { Translator } from "@/messages/translator.ts";
import { rulesQuery } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";

const REACTION_SHOWN_MS = 20_000;
const TURN_REFRESH_SECONDS = 3;
// The clock allows for a page's way to the player, and a shot's way back.
const TRAVEL_MS = 500;

/** After this long, a player is no longer taken to be waiting for somebody who is away. */
export const LONGEST_ABSENCE_MS = 60 * 60_000;

/** The player is warned when this many seconds are left. */
export const WARNING_SECONDS = 10;

/** A clock with no more than this left is shown second by second. */
export const COUNTED_SECONDS = 60;

/** A view of a game, with everything else needed to draw it for one request. */
export interface Screen {
  view: GameView;
  origin: string;
  now: number;
  /** Why the latest request was refused. */
  problem?: string;
  /** Defined if the player is typing cells; holds any text that was refused. */
  typed?: string;
  /** The pressed cells of a volley that was refused. */
  ticked?: string[];
  /** With "Tap twice to fire" on: the cell that has been tapped once, or "". */
  sight?: string;
  /** The chosen weapon, and once it is aimed, the cells that it would cover. */
  preview?: { weapon: Weapon; aimedAt?: string; cells: string[] };
  /** The ship chosen while placing. */
  ship?: string;
  /** What the latest request moved while placing. */
  moved?: "ship" | "fleet";
  /** Whether another device may be playing this game too. */
  isLinked?: boolean;
  /** Whether the player has turned on automatic refresh. */
  refresh: boolean;
  /**
   * For an empty board: hidden fields that make its first shots start one game.
   */
  startFields?: Record<string, string>;
  panels: Panels[];
  /** True when drawing an update, which must not move the focus. */
  isUpdate?: boolean;
}

/** The props of a part of a game's page. */
export interface ScreenProps {
  screen: Screen;
}

/** The page that shows a game, or the empty board on which it would start. */
export function pageUrl(
  { id, kind, terms: { source, rules } }: GameView,
): string {
  if (id) return `/games/${id}`;
  return kind.boardUrl?.(source) ?? `/?${rulesQuery(rules)}`;
}

/** The address of a game or one of its actions, keeping the page's settings. */
export function gameUrl(
  screen: Pick<Screen, "view" | "refresh"> & Partial<Screen>,
  action = "",
): string {
  const { view: { id, kind, terms }, refresh } = screen;
  const [query = id && refresh ? "?refresh=on" : ""] = panelValues(
    screen,
    "query",
  );
  if (!id) return (kind.boardUrl?.(terms.source) ?? "/games") + query;
  return `/games/${id}${action}${query}`;
}

/** Whether nothing can happen here until the other person acts. */
export function awaitsOther(view: View): boolean {
  if (!facesPerson(view)) return false;
  return view.phase.is === "over"
    ? canOtherAct(view) &&
      !["asked", "left"].includes(rematchStanding(view) ?? "")
    : view.you.ready && !hasTurn(view);
}

/**
 * Whether the opponent may still change this game. Somebody who has declined a
 * rematch can still change their mind.
 */
export function canOtherAct(view: View): boolean {
  const standing = rematchStanding(view);
  return facesPerson(view) && view.them.seat.kind !== "vacated" &&
    standing !== "agreed" && standing !== "unjoined";
}

/** Whether the game cannot go on without this player. */
export function awaitsPlayer(view: View): boolean {
  return hasTurn(view) || view.phase.is === "placing" && !view.you.ready;
}

/**
 * The seconds that the clock shows. They are never more than the player really
 * has.
 */
export function secondsLeft(
  { view: { deadline }, now }: Pick<Screen, "view" | "now">,
): number | undefined {
  return deadline === undefined
    ? undefined
    : Math.max(0, (deadline - now - TRAVEL_MS) / 1000);
}

/** Seconds until the page needs refreshing because of its clock. */
export function secondsToNextRefresh(screen: Screen): number | undefined {
  const { view: { deadline }, now } = screen;
  const asked = panelValues(screen, "pageState").find((it) =>
    it?.refreshInSeconds
  );
  if (asked) return asked.refreshInSeconds;
  if (deadline === undefined) return undefined;
  const left = (deadline - now) / 1000;
  return left > COUNTED_SECONDS ? left - COUNTED_SECONDS : left;
}

/**
 * The same for a page without script, which has to reload often to notice the
 * opponent's move before a short clock runs out.
 */
export function secondsToReload(screen: Screen): number | undefined {
  const { view } = screen;
  // No clock is running in these cases, but one may start at any moment.
  const isClockComing = view.isClockHeld || rematchStanding(view) === "offered";
  if (isClockComing && hasQuickClock(view.terms) && awaitsOther(view)) {
    return TURN_REFRESH_SECONDS;
  }
  const seconds = secondsToNextRefresh(screen);
  const isPressing = awaitsOther(screen.view) &&
    (secondsLeft(screen) ?? Infinity) <= 2 * COUNTED_SECONDS;
  return seconds &&
    Math.ceil(isPressing ? Math.min(seconds, TURN_REFRESH_SECONDS) : seconds);
}

/**
 * The opponent's latest reaction if it is recent, or else a feature's speech.
 */
export function speechOf(t: Translator, screen: Screen): Panels["speech"] {
  const { view: { them: { reaction } }, now } = screen;
  return reaction && now - reaction.at < REACTION_SHOWN_MS
    ? { id: String(reaction.at), words: t(`reaction.${reaction.reaction}`) }
    : panelValues(screen, "speech")[0];
}

const ENDING_MS = 4000;

/** Whether the game's end has been shown already, so that opening it again must not replay it. */
export function isOldEnding({ view, now }: Screen): boolean {
  return view.phase.is === "over" &&
    (now - (view.endedAt ?? 0) >= ENDING_MS || view.you.again !== undefined);
}

/** Whether this is a hunt in which nothing has been fired yet. */
export function isUntouched({ terms, phase, you }: View): boolean {
  return isHunt(terms) && phase.is === "playing" &&
    you.shots.length === 0;
}

/** The same page with its field for typing open. */
export function typingUrl(screen: Screen): string {
  const url = screen.view.id ? gameUrl(screen) : pageUrl(screen.view);
  return `${url}${url.includes("?") ? "&" : "?"}via=typing`;
}

/** In Salvo, the cells that are ticked on the board to begin with. */
export function tickedCells(
  { view, ticked = [] }: Screen,
): string[] | undefined {
  return firesVolleys(view.terms) ? ticked : undefined;
}
