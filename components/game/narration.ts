import type { Status } from "../../browser/update.ts";
import type { View } from "../../engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
} from "../../engine/match/standing.ts";
import { volleySize } from "../../engine/match/volley.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Words } from "../../messages/words.ts";
import { cellSpan, layoutCount, opponentName, shipClass } from "../names.ts";
import { endingOf, outcomeOf } from "./ending_words.ts";
import {
  awaitsPlayer,
  freshReaction,
  type Screen,
  secondsLeft,
  WARNING_SECONDS,
} from "./game_screen.ts";
import { given } from "./panels.ts";
import { latestShots, ownShot, theirLastShot } from "./shot_words.ts";

/** What just happened and what comes next: a few large words, then the rest. */
export function statusOf(t: Words, screen: Screen): Status {
  if (screen.problem) return { detail: screen.problem, tone: "refused" };
  const { detail, ...status } = given(screen, "status")[0] ??
    gameStatus(t, screen);
  const said = freshReaction(screen);
  const remark = said &&
    t("reaction.said", {
      name: opponentName(t, screen.view),
      words: t(`reaction.${said.reaction}`),
    });
  const count = secondsLeft(screen) ?? Infinity;
  const isLate = awaitsPlayer(screen.view) && count <= WARNING_SECONDS;
  return {
    ...status,
    detail: t.sentences(
      isLate && t("clock.warning", { count }),
      detail,
      ...given(screen, "remark"),
      remark,
    ),
  };
}

function gameStatus(t: Words, screen: Screen): Status {
  const { view } = screen;
  if (view.hint) return hintStatus(t, view.hint);
  if (view.phase.is === "placing") return placingStatus(t, screen);
  if (view.phase.is === "over") return endStatus(t, view);
  if (view.terms.turns === "solo") return soloStatus(t, view);
  return {
    headline: !hasTurn(view)
      ? t("turn.theirs")
      : view.terms.turns === "salvo"
      ? t("salvo.choose", {
        count: volleySize(view.terms, view.you.shots, view.them.shots),
      })
      : t("turn.yours"),
    detail: latestShots(t, view),
  };
}

/** The page title, which a screen reader says first after a page load. */
export function titleOf(
  t: Words,
  { view, problem }: Screen,
  status: Status,
): string | undefined {
  if (problem) return t("title.error", { problem });
  const { terms, phase, you, hint } = view;
  const isUntouched = terms.turns === "solo" && phase.is === "playing" &&
    you.shots.length === 0 && !hint;
  if (isUntouched) return undefined;
  return t("title.status", {
    headline: status.headline ?? "",
    detail: status.detail,
  });
}

function hintStatus(t: Words, { cell, chance, layouts, exact }: Odds): Status {
  return {
    headline: t("hint.headline", { cell }),
    detail: t(exact ? "hint.exact" : "hint.estimated", {
      chance,
      layouts: layoutCount(t, layouts, exact),
    }),
  };
}

function soloStatus(
  t: Words,
  { you, them, terms }: View,
): Status {
  const count = them.fleet.filter(({ sunk }) => !sunk).length;
  const shot = you.shots.at(-1);
  if (!shot) {
    return {
      headline: t("opening.solo", { count }),
      detail: t("opening.solo.how"),
    };
  }
  const { cell, result } = shot;
  const ship = shot.ship && shipClass(terms.rules, shot.ship);
  const left = t("solo.left", { count });
  const detail = !ship
    ? result === "hit" ? t("solo.afloat") : left
    : result === "hit"
    ? t("solo.afloatShip", { ship })
    : t.sentences(t("solo.sankShip", { ship }), left);
  return {
    headline: t(`solo.${result}`, { cell }),
    detail,
  };
}

function endStatus(t: Words, view: View): Status {
  const rematch = rematchStanding(view);
  const wasSunk = view.phase.is === "over" && view.phase.reason === "sunk";
  const lastShot = wasSunk &&
    (hasWon(view) ? ownShot(t, view) : theirLastShot(t, view));
  return {
    headline: outcomeOf(t, view),
    detail: t.sentences(
      !rematch && lastShot,
      endingOf(t, view),
      rematch && rematch !== "unjoined" &&
        t.fill(`rematch.${rematch}`, { name: opponentName(t, view) }),
    ),
    tone: isCancelled(view) ? undefined : hasWon(view) ? "won" : "lost",
  };
}

function placingStatus(
  t: Words,
  screen: Screen,
): Status {
  const { view, moved, ship } = screen;
  const { you, them, terms } = view;
  const isOpen = them.seat.kind === "open";
  const name = opponentName(t, view);
  const [task] = given(screen, "placingTask");
  if (you.ready) {
    const detail = task ??
      (isOpen ? t("placing.awaitsGuest") : t("placing.awaitsFleet", { name }));
    return { headline: t("placing.done"), detail };
  }
  const headline = t("placing.headline");
  const cells = you.fleet.find((it) => it.ship === ship)?.cells;
  if (moved === "fleet") return { headline, detail: t("placing.shuffled") };
  if (moved && ship && cells) {
    return {
      headline,
      detail: t("placing.moved", {
        ship: shipClass(terms.rules, ship),
        span: cellSpan(t, cells),
      }),
    };
  }
  const news = isOpen
    ? t("placing.invite")
    : t(them.ready ? "placing.theyAreReady" : "placing.joined", { name });
  return {
    headline,
    detail: task ?? t.sentences(facesPerson(view) && news, t("placing.task")),
  };
}
