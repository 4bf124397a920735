// Every ending is worded here, for players, watchers, lists and share texts
// alike.

import { opponentName, sideName } from "@/components/names.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { hasWon, hitsShort } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import type { Translator } from "@/messages/translator.ts";

/**
 * Says who won a finished game, and why. It says "you" only to a player on
 * their own device. Pass `count` if the view's shots have been hidden.
 */
export function endingOf(t: Translator, view: View, count?: number): string {
  const { phase, terms, you, them } = view;
  if (phase.is !== "over") return "";
  const reader = isAboutOthers(view) ? undefined : you;
  const nameOf = (side: SideView): { name: string } => ({
    name: sideName(t, view, side),
  });
  const hasOtherFailed = hasWon(view) || them.resigned || them.timedOut;
  const [winner, loser] = hasOtherFailed ? [you, them] : [them, you];
  const why = loser.timedOut ? "time" : "resigned";

  if (phase.reason === "cancelled") {
    if (why === "time" && them.seat.kind === "open") {
      return t("ending.nobodyCame");
    }
    if (loser.timedOut && loser.ready) {
      return loser === reader
        ? t("ending.cancelled.firstShot.you")
        : t("ending.cancelled.firstShot", nameOf(loser));
    }
    // With neither fleet ready, it is nobody's fault alone.
    if (why === "time" && !winner.ready && !view.policy.oneDevice) {
      return t("ending.placingTimedOut");
    }
    return loser === reader
      ? t(`ending.cancelled.${why}.you`)
      : t(`ending.cancelled.${why}`, nameOf(loser));
  }
  if (isHunt(terms)) {
    const shots = { count: count ?? you.shots.length };
    if (phase.reason === "sunk") return t("ending.cleared", shots);
    // A hunt with no clock is cut short only by the end of its room's round.
    if (why === "time" && !terms.clock) return t("ending.roundEnded");
    if (why === "time") {
      return reader ? t("ending.time.you") : t("ending.time", nameOf(you));
    }
    return reader
      ? t("ending.gaveUp.you", shots)
      : t("ending.gaveUp", { ...nameOf(you), ...shots });
  }
  if (phase.reason === "sunk") {
    const shots = { count: inEntries(winner.shots).length };
    if (!reader) return t("ending.won", { ...nameOf(winner), ...shots });
    return winner === reader
      ? t("ending.won.you", shots)
      : t("ending.lost.you");
  }
  const cause = why === "time" && !terms.clock ? "away" : why;
  if (loser === reader) return t(`ending.${cause}.you`);
  return t.sentences(
    reader ? t("ending.wins.you") : t("local.wins", nameOf(winner)),
    t(`ending.${cause}`, nameOf(loser)),
  );
}

// A win is narrow if the other side needed no more hits than this.
const NARROW = 5;

/** For a player, after a whole fleet has sunk: who won, and in a duel how close it was. */
export function verdictOf(
  t: Translator,
  view: View,
): [headline: string, detail: string] {
  const { terms, you, them } = view;
  if (isHunt(terms)) {
    return [t("verdict.cleared", { count: you.shots.length }), ""];
  }
  const name = opponentName(t, view);
  const isComputer = them.seat.kind === "computer";
  if (!hasWon(view)) {
    return [
      t(isComputer ? "verdict.beatenByComputer" : "verdict.beaten", { name }),
      t("verdict.youWereShort", { count: hitsShort(view, you) }),
    ];
  }
  const count = hitsShort(view, them);
  return [
    t(isComputer ? "verdict.beatComputer" : "verdict.beat", { name }),
    t(count <= NARROW ? "verdict.narrowly" : "verdict.easily", { count }),
  ];
}

/** A finished game's outcome in a word or two. */
export function outcomeOf(t: Translator, view: View): string {
  const { phase, terms, you, them } = view;
  if (phase.is !== "over" || phase.winner === undefined) {
    return t("outcome.cancelled");
  }
  if (isHunt(terms)) {
    return t(hasWon(view) ? "outcome.cleared" : "outcome.escaped");
  }
  if (isAboutOthers(view)) {
    return t("local.wins", {
      name: sideName(t, view, hasWon(view) ? you : them),
    });
  }
  return t(hasWon(view) ? "outcome.won" : "outcome.lost");
}

function isAboutOthers({ viewer, policy }: View): boolean {
  return viewer === "watcher" || policy.oneDevice;
}
