import type { Status } from "../../browser/update.ts";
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
import {
  cellSpan,
  layoutCount,
  localName,
  opponentName,
  shipClass,
} from "../names.ts";
import { freshReaction, isCovered, isInQueue, type Screen } from "./screen.ts";
import { dailyNumber } from "../../server/days.ts";
import type { GameView } from "../../server/games/view.ts";
import { shortFingerprint } from "./fingerprint.tsx";

/** What just happened and what comes next: a few large words, then the rest. */
export function statusOf(t: Words, screen: Screen): Status {
  if (screen.problem) return { detail: screen.problem, tone: "refused" };
  const { detail, ...status } = gameStatus(t, screen);
  const said = freshReaction(screen);
  const remark = said &&
    t("reaction.said", {
      name: opponentName(t, screen.view),
      words: t(`reaction.${said.reaction}`),
    });
  return { ...status, detail: t.sentences(detail, remark) };
}

function gameStatus(t: Words, screen: Screen): Status {
  const { view } = screen;
  if (
    view.terms.source.kind === "local" &&
    (view.phase.is !== "placing" || isCovered(screen))
  ) return localStatus(t, view);
  if (view.hint) return hintStatus(t, view.hint);
  if (view.phase.is === "placing") return placingStatus(t, screen);
  if (view.phase.is === "over") return endStatus(t, view);
  if (view.terms.turns === "solo") return soloStatus(t, view);
  return {
    headline: t(hasTurn(view) ? "turn.yours" : "turn.theirs"),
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
  if (isUntouched) {
    return terms.source.kind === "daily" ? t("daily.title") : undefined;
  }
  return t("title.status", {
    headline: status.headline ?? "",
    detail: status.detail,
  });
}

/** How a finished game ended, in a sentence. */
export function endingOf(t: Words, view: View): string {
  const { you, them, terms } = view;
  const count = you.shots.length;
  const name = opponentName(t, view);
  if (terms.source.kind === "local") {
    return hasWon(view)
      ? t("local.won", { name: localName(t, you.side), count })
      : t("ending.cancelled");
  }
  if (isCancelled(view)) {
    if (you.timedOut || them.timedOut) {
      return t(
        them.seat.kind === "open"
          ? "ending.nobodyCame"
          : "ending.placingTimedOut",
      );
    }
    return you.resigned
      ? t("ending.cancelled")
      : t("ending.theyCancelled", { name });
  }
  if (you.timedOut) return t("ending.timedOut");
  if (them.timedOut) return t("ending.theyTimedOut", { name });
  if (them.resigned) return t("ending.theyResigned", { name });
  if (hasWon(view)) return t("ending.won", { count });
  if (terms.turns === "solo") return t("ending.gaveUp", { count });
  return t(you.resigned ? "ending.resigned" : "ending.lost");
}

/** A finished game's outcome in a word or two. */
export function outcomeOf(t: Words, view: View): string {
  if (isCancelled(view)) return t("outcome.cancelled");
  if (view.terms.turns === "solo") {
    return t(hasWon(view) ? "outcome.cleared" : "outcome.escaped");
  }
  return t(hasWon(view) ? "outcome.won" : "outcome.lost");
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
  { you, them, terms, commitment }: GameView,
): Status {
  const count = them.fleet.filter(({ sunk }) => !sunk).length;
  const shot = you.shots.at(-1);
  if (!shot) {
    const { source } = terms;
    const fingerprint = commitment &&
      t("proof.line", { fingerprint: shortFingerprint(commitment) });
    return source.kind === "daily"
      ? {
        headline: t("opening.daily", {
          number: String(dailyNumber(source.date)),
        }),
        detail: t.sentences(
          t(
            source.isPractice ? "opening.practice" : "opening.daily.how",
            source,
          ),
          fingerprint,
        ),
      }
      : {
        headline: t("opening.solo", { count }),
        detail: t.sentences(t("opening.solo.how"), fingerprint),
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
  return { headline: t(`solo.${result}`, { cell }), detail };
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
  { view, moved, ship, offersComputer }: Screen,
): Status {
  const { you, them, terms } = view;
  const isOpen = them.seat.kind === "open";
  const name = opponentName(t, view);
  const queue = isInQueue(view) &&
    t(offersComputer ? "queue.nobodyYet" : "queue.looking");
  if (you.ready) {
    const detail = queue ||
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
  const news = queue ||
    (isOpen
      ? t("placing.invite")
      : t(them.ready ? "placing.theyAreReady" : "placing.joined", { name }));
  return {
    headline,
    detail: t.sentences(
      facesPerson(view) && news,
      !queue && t(
        terms.source.kind === "draft" ? "challenge.draftTask" : "placing.task",
      ),
    ),
  };
}

function localStatus(t: Words, view: View): Status {
  const { phase, you, them } = view;
  const [name, other] = [you, them].map(({ side }) => localName(t, side));
  if (phase.is === "placing") {
    return {
      headline: t("local.toPlace", { name }),
      detail: t("local.lookAway", { name: other }),
    };
  }
  if (phase.is === "over") {
    const detail = endingOf(t, view);
    return hasWon(view)
      ? { headline: t("local.wins", { name }), detail, tone: "won" }
      : { headline: outcomeOf(t, view), detail };
  }
  const last = [you, them].find(({ latestRun }) => latestRun > 0);
  return {
    headline: t("local.turn", { name }),
    detail: last
      ? t("local.fired", {
        name: localName(t, last.side),
        shot: ownShot(t, { ...view, you: last }),
      })
      : t("opening.duel"),
  };
}

function latestShots(t: Words, view: View): string {
  const { you, them } = view;
  if (you.shots.length + them.shots.length === 0) return t("opening.duel");
  // A friend's reply comes later, when the player's own shot is old news.
  const isOldNews = facesPerson(view) && them.latestRun > 0;
  return t.sentences(
    you.shots.length > 0 && !isOldNews && ownShot(t, view),
    them.latestRun > 0 && theirShots(t, view),
  );
}

function ownShot(t: Words, view: View): string {
  const { cell, result, ship } = view.you.shots.at(-1)!;
  if (!ship) return t(result === "miss" ? "shot.miss" : "shot.hit", { cell });
  return t(result === "hit" ? "shot.hitShip" : "shot.sunk", {
    cell,
    ship: shipClass(view.terms.rules, ship),
  });
}

function theirShots(t: Words, view: View): string {
  const { them, terms: { rules } } = view;
  const run = them.shots.slice(-them.latestRun);
  if (run.length > 1) {
    const count = run.filter(({ result }) => result !== "miss").length;
    const sunk = run.filter(({ result }) => result === "sunk");
    return t.sentences(
      t("reply.run", { cells: t.list(run.map(({ cell }) => cell)), count }),
      sunk.length > 0 &&
        t("reply.runSunk", {
          count: sunk.length,
          ship: shipClass(rules, sunk[0].ship!),
        }),
    );
  }
  return theirLastShot(t, view);
}

function theirLastShot(
  t: Words,
  { you, them, terms: { rules } }: View,
): string {
  const { cell, result } = them.shots.at(-1)!;
  const struck = you.fleet.find(({ cells }) => cells?.includes(cell));
  if (!struck) return t("reply.miss", { cell });
  return t(result === "sunk" ? "reply.sunk" : "reply.hit", {
    cell,
    ship: shipClass(rules, struck.ship),
  });
}
