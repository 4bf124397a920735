import type { Beats, PageState } from "@/browser/update.ts";
import {
  awaitsPlayer,
  canOtherAct,
  gameUrl,
  LONGEST_ABSENCE_MS,
  pageUrl,
  type Screen,
  secondsToNextRefresh,
  WARNING_SECONDS,
} from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import {
  bestShot,
  latestReplies,
  leavesOneShip,
  ownStatus,
  struckText,
} from "@/components/game/shot_text.ts";
import { statusOf } from "@/components/game/status_text.ts";
import { opponentName, strikeName } from "@/components/names.ts";
import { cellNamed } from "@/engine/cell.ts";
import { hasQuickClock, hasSlowClock } from "@/engine/match/clock.ts";
import type { View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Translator } from "@/messages/translator.ts";
import { pageVersion } from "@/server/games/view.ts";

/** Builds the state that a game's page hands to its islands. */
export function pageStateOf(
  t: Translator,
  screen: Screen,
  release: string,
): PageState {
  const { view, view: { you, them }, startFields } = screen;
  const count = you.shots.length;
  const isHunting = isHunt(view.terms) && view.phase.is !== "over";
  const replies = latestReplies(view);
  // On a shared device the view swaps sides each turn, so all shots count as
  // the player's own.
  const { oneDevice } = view.policy;
  const volley = lastVolley(oneDevice && them.latestRun > 0 ? them : you);
  // A volley makes one sound: that of its best shot.
  const latest = volley.length > 0 ? [bestShot(volley)] : [];
  return {
    release,
    url: view.id ? gameUrl(screen) : undefined,
    status: statusOf(t, screen),
    tally: isHunting
      ? { value: String(count), unit: t("tally.shots", { count }) }
      : undefined,
    corner: isHunting
      ? undefined
      : view.deadline && them.seat.kind !== "open"
      ? "wide"
      : "narrow",
    isOver: view.phase.is === "over",
    fired: oneDevice
      ? [you.shots.length + them.shots.length, 0]
      : [you.shots.length, them.shots.length],
    results: [latest, replies[0]?.weapon ? [bestShot(replies)] : replies].map((
      shots,
    ) => shots.map(({ result }) => result)),
    weapons: [volley[0]?.weapon, replies[0]?.weapon],
    ...!isHunt(view.terms) && !oneDevice && {
      lastShips: [you, them].map((side) => leavesOneShip(view, side)),
      beats: screen.isUpdate ? beatsOf(t, view) : undefined,
    },
    refreshInSeconds: secondsToNextUpdate(screen),
    call: facesPerson(view) ? callOf(t, view) : undefined,
    next: view.rematch && facesPerson(view)
      ? `/games/${view.rematch}`
      : undefined,
    refreshUrl: startFields && !view.kind.boardUrl
      ? `${pageUrl(view)}&start=${encodeURIComponent(startFields.start)}`
      : undefined,
    live: liveOf(screen),
    isNeverIdle: isClockNear(screen) ||
      undefined,
    ...Object.assign({}, ...panelValues(screen, "pageState").reverse()),
  };
}

/** The steps in which a page shows the latest turn. A single shot with no reply needs none. */
function beatsOf(t: Translator, view: View): Beats | undefined {
  const [own] = lastVolley(view.you);
  const [reply] = latestReplies(view);
  if (!reply && !own?.weapon) return undefined;
  const shot = own && reply && ownStatus(t, view);
  const isOver = view.phase.is === "over";
  return {
    launch: own?.weapon &&
      { headline: strikeName(t, own.weapon, own.aimedAt!), detail: "" },
    shot: shot && {
      ...shot,
      detail: t.sentences(
        shot.detail,
        t("turn.isAiming", { name: opponentName(t, view) }),
      ),
    },
    target: reply &&
      cellNamed(reply.aimedAt ?? reply.cell, view.terms.rules.size),
    struck: isOver ? undefined : struckText(t, view),
  };
}

/** Whether a quick clock is running, or may start as soon as the other side is back. */
function isClockNear({ view, now }: Screen): boolean {
  const isHeld = view.isClockHeld &&
    now - (view.waitingSince ?? now) < LONGEST_ABSENCE_MS;
  return hasQuickClock(view.terms) && (view.deadline !== undefined || !!isHeld);
}

/** With script, the page also refreshes in time to show the clock's warning. */
function secondsToNextUpdate(screen: Screen): number | undefined {
  const seconds = secondsToNextRefresh(screen);
  const toWarning = ((screen.view.deadline ?? 0) - screen.now) / 1000 -
    WARNING_SECONDS;
  return seconds && toWarning > 0 && awaitsPlayer(screen.view)
    ? Math.min(seconds, toWarning)
    : seconds;
}

function callOf(t: Translator, view: View): string | undefined {
  if (hasTurn(view)) return t("waits.turn");
  if (view.rematch) return t("again.go");
  if (rematchStanding(view) === "asked") return t("waits.rematch");
  if (view.phase.is !== "placing" || view.them.seat.kind === "open") {
    return undefined;
  }
  return view.you.ready ? undefined : t("waits.fleet");
}

function liveOf({ view, isLinked }: Screen): PageState["live"] {
  const isOver = view.phase.is === "over";
  const mayChange = canOtherAct(view) || isLinked && !isOver;
  if (!view.id || !mayChange) return undefined;
  const isSettled = isOver && rematchStanding(view) !== "offered";
  const isSlow = hasSlowClock(view.terms) &&
    view.them.seat.kind !== "open";
  const letsGo = isSettled || isSlow || !facesPerson(view);
  return {
    url: `/games/${view.id}/events?presence`,
    version: pageVersion(view),
    whenHidden: letsGo
      ? undefined
      : view.terms.clock && !isOver
      ? "always"
      : "awhile",
  };
}
