import type { Status } from "@/browser/update.ts";
import {
  endingOf,
  outcomeOf,
  verdictOf,
} from "@/components/game/ending_text.ts";
import {
  awaitsPlayer,
  isUntouched,
  type Screen,
  secondsLeft,
  speechOf,
  WARNING_SECONDS,
} from "@/components/game/game_screen.ts";
import { huntStatus } from "@/components/game/hunt_text.ts";
import { panelValues } from "@/components/game/panels.ts";
import { duelStatus, theirLastShot } from "@/components/game/shot_text.ts";
import {
  cellSpan,
  type HeadToHead,
  opponentName,
  scoreBetween,
  strikeName,
} from "@/components/names.ts";
import type { View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
  seriesScore,
} from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { shipClass } from "@/engine/rules.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import type { Translator } from "@/messages/translator.ts";
import { DAY } from "@/server/days.ts";

/** The status line of a game: what just happened, and what comes next. */
export function statusOf(t: Translator, screen: Screen): Status {
  if (screen.problem) return { detail: screen.problem, tone: "refused" };
  if (screen.preview) return previewStatus(t, screen.preview);
  const { detail, ...status } = panelValues(screen, "status")[0] ??
    gameStatus(t, screen);
  const speech = speechOf(t, screen);
  const aside = speech &&
    t("reaction.said", {
      name: opponentName(t, screen.view),
      words: speech.words,
    });
  const count = secondsLeft(screen) ?? Infinity;
  const isLate = awaitsPlayer(screen.view) && count <= WARNING_SECONDS;
  return {
    ...status,
    aside: t.sentences(status.aside, aside),
    detail: t.sentences(
      isLate && t("clock.warning", { count: Math.ceil(count) }),
      detail,
      mayLoseByAbsence(screen) && t("claim.warning"),
      ...panelValues(screen, "remark"),
      screen.view.isClockHeld &&
        t("clock.held", { name: opponentName(t, screen.view) }),
    ),
  };
}

/** With no clock, whether the player has kept the other waiting for over a day. */
function mayLoseByAbsence({ view, now }: Screen): boolean {
  return facesPerson(view) && !view.terms.clock && hasTurn(view) &&
    now - (view.waitingSince ?? now) > DAY;
}

function gameStatus(t: Translator, screen: Screen): Status {
  const { view } = screen;
  if (screen.sight) {
    return { headline: t.cell(screen.sight), detail: t("tapTwice.again") };
  }
  if (view.hint) return hintStatus(t, view.hint);
  if (view.phase.is === "placing") return placingStatus(t, screen);
  if (view.phase.is === "over") return endStatus(t, screen);
  return isHunt(view.terms)
    ? huntStatus(t, view.terms.rules, view.you.shots)
    : duelStatus(t, view);
}

/** The page title, which a screen reader says first after a page load. */
export function titleOf(
  t: Translator,
  { view, problem }: Screen,
  status: Status,
): string | undefined {
  if (problem) return t("title.error", { problem });
  if (isUntouched(view) && !view.hint) return undefined;
  return t("title.status", {
    headline: status.headline ?? "",
    detail: status.detail,
  });
}

function previewStatus(
  t: Translator,
  { weapon, aimedAt, cells }: NonNullable<Screen["preview"]>,
): Status {
  if (!aimedAt) {
    return {
      headline: t(`weapon.${weapon}`),
      detail: t(`weapon.${weapon}.how`),
    };
  }
  return {
    headline: strikeName(t, weapon, aimedAt),
    detail: t(
      cells.length > 0 ? "tapTwice.again" : "refused.already_fired.weapon",
    ),
    aside: t.list(cells.map(t.cell)),
  };
}

function hintStatus(t: Translator, { cell, chance, exact }: Odds): Status {
  return {
    headline: t("hint.headline", { cell }),
    detail: t(exact ? "hint.exact" : "hint.estimated", { chance }),
  };
}

function endStatus(t: Translator, screen: Screen): Status {
  const { view } = screen;
  const rematch = rematchStanding(view);
  const isFoughtOut = view.phase.is === "over" && view.phase.reason === "sunk";
  const [headline, detail] = isFoughtOut
    ? verdictOf(t, view)
    : [outcomeOf(t, view), endingOf(t, view)];
  const [verdict = detail] = panelValues(screen, "verdict");
  const [score = view.terms.series && ownSeriesScore(view)] = panelValues(
    screen,
    "score",
  );
  return {
    headline,
    aside: isFoughtOut && !hasWon(view) ? theirLastShot(t, view) : undefined,
    detail: t.sentences(
      verdict,
      score && !isCancelled(view) &&
        t("sentence.whole", { words: scoreBetween(t, score) }),
      rematch && rematch !== "unjoined" &&
        t.fill(`rematch.${rematch}`, { name: opponentName(t, view) }),
    ),
    tone: isCancelled(view) ? undefined : hasWon(view) ? "won" : "lost",
  };
}

function ownSeriesScore(view: View): HeadToHead {
  const wins = seriesScore(view);
  return { won: wins[view.you.side], lost: wins[view.them.side] };
}

function placingStatus(t: Translator, screen: Screen): Status {
  const { view, moved, ship } = screen;
  const { you, them, terms } = view;
  const name = opponentName(t, view);
  const [task] = panelValues(screen, "placingTask");

  if (you.ready) {
    return {
      headline: t("placing.done"),
      detail: task ?? t("placing.awaitsFleet", { name }),
    };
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
  const news = t(them.ready ? "placing.theyAreReady" : "placing.joined", {
    name,
  });
  return {
    headline,
    detail: task ??
      t.sentences(
        facesPerson(view) && (them.ready || !terms.series) && news,
        t("placing.task"),
      ),
  };
}
