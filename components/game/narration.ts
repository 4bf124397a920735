import type { View } from "../../engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
} from "../../engine/match/standing.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Words } from "../../messages/words.ts";
import { cellSpan, layoutCount, shipClass } from "../names.ts";
import type { Screen } from "./screen.ts";

/** The status line: what just happened and what comes next. */
export function statusOf(
  t: Words,
  { view, problem, moved, ship }: Screen,
): string {
  if (problem) return problem;
  if (view.hint) return hintText(t, view.hint);
  if (view.terms.turns === "solo") return soloStatus(t, view);
  if (view.phase.is !== "placing") return duelStatus(t, view);
  if (!moved || view.you.ready) return placingStatus(t, view);
  return movedText(t, view, moved === "ship" ? ship : undefined);
}

/** The page title, which a screen reader says first after a page load. */
export function titleOf(t: Words, screen: Screen): string | undefined {
  const { view, problem } = screen;
  if (problem) return t("title.error", { problem });
  if (view.terms.turns !== "solo") {
    return hasTurn(view)
      ? t.sentences(t("turn.yours"), latestShots(t, view))
      : statusOf(t, screen);
  }
  const isUntouched = view.phase.is === "playing" &&
    view.you.shots.length === 0;
  if (view.hint || !isUntouched) return statusOf(t, screen);
  return view.terms.source.kind === "daily" ? t("daily.title") : undefined;
}

/** How a finished game ended, in a sentence. */
export function endingOf(t: Words, view: View): string {
  const { you, them, terms } = view;
  const count = you.shots.length;
  if (isCancelled(view)) {
    return t(you.resigned ? "ending.cancelled" : "ending.theyCancelled");
  }
  if (them.resigned) return t("ending.theyResigned");
  if (hasWon(view)) return t("ending.won", { count });
  if (terms.turns === "solo") return t("ending.gaveUp", { count });
  return t(you.resigned ? "ending.resigned" : "ending.lost");
}

function hintText(t: Words, { cell, chance, layouts, exact }: Odds): string {
  const params = { cell, chance, layouts: layoutCount(t, layouts, exact) };
  return t(exact ? "hint.exact" : "hint.estimated", params);
}

function soloStatus(t: Words, view: View): string {
  const { you, terms } = view;
  if (you.resigned) {
    return t.sentences(endingOf(t, view), t("ending.fleetShown"));
  }
  if (you.shots.length > 0) {
    return t.sentences(ownShot(t, view), hasWon(view) && endingOf(t, view));
  }
  return terms.source.kind === "daily"
    ? t("opening.daily")
    : t("opening.solo", { count: terms.rules.fleet.length });
}

function duelStatus(t: Words, view: View): string {
  if (view.phase.is !== "over") {
    return t.sentences(
      latestShots(t, view),
      t(hasTurn(view) ? "turn.yours" : "turn.theirs"),
    );
  }
  const rematch = rematchStanding(view);
  return t.sentences(
    view.phase.reason === "sunk" && !rematch && latestShots(t, view),
    endingOf(t, view),
    rematch && t(`rematch.${rematch}`),
  );
}

function placingStatus(t: Words, view: View): string {
  const { you, them } = view;
  const isOpen = them.seat.kind === "open";
  if (you.ready) {
    return t(isOpen ? "placing.awaitsGuest" : "placing.awaitsFleet");
  }
  const news = isOpen
    ? "placing.invite"
    : them.ready
    ? "placing.theyAreReady"
    : "placing.joined";
  return t.sentences(facesPerson(view) && t(news), t("placing.task"));
}

function latestShots(t: Words, view: View): string {
  const { you, them } = view;
  if (you.shots.length + them.shots.length === 0) return t("opening.duel");
  // A friend's reply comes later, when the player's own shot is old news.
  const isOldNews = facesPerson(view) && them.latestRun > 0;
  return t.sentences(
    you.shots.length > 0 && !isOldNews && ownShot(t, view),
    ...theirShots(t, view),
  );
}

function ownShot(t: Words, view: View): string {
  const { cell, result, ship } = view.you.shots.at(-1)!;
  if (!ship) return t(result === "miss" ? "shot.miss" : "shot.hit", { cell });
  const params = { cell, ship: shipClass(view.terms.rules, ship) };
  if (result === "hit") return t("shot.hitShip", params);
  return t(hasWon(view) ? "shot.sunkLast" : "shot.sunk", params);
}

function theirShots(t: Words, view: View): string[] {
  const { shots, latestRun } = view.them;
  const by = facesPerson(view) ? "friend" : "computer";
  return shots.slice(shots.length - latestRun).map(({ cell, result, ship }) => {
    if (!ship) {
      return t(`reply.${by}.${result === "miss" ? "miss" : "hit"}`, { cell });
    }
    const params = { cell, ship: shipClass(view.terms.rules, ship) };
    return t(`reply.${by}.${result === "sunk" ? "sunk" : "hitShip"}`, params);
  });
}

function movedText(t: Words, { you, terms }: View, id?: string): string {
  const cells = you.fleet.find(({ ship }) => ship === id)?.cells;
  if (!id || !cells) return t("placing.shuffled");
  return t("placing.moved", {
    ship: shipClass(terms.rules, id),
    span: cellSpan(t, cells),
  });
}
