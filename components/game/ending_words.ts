import type { View } from "../../engine/match/project.ts";
import { hasWon, isCancelled } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import { localName, opponentName } from "../names.ts";

/** How a finished game ended, in a sentence. */
export function endingOf(t: Words, view: View): string {
  const { you, them, terms } = view;
  const count = you.shots.length;
  const name = opponentName(t, view);
  if (view.policy.oneDevice) {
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
