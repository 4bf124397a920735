import { layoutCount, shotEntry } from "../../components/names.ts";
import { cellNamed } from "../../engine/cell.ts";
import { verdictOn } from "../../engine/solver/review.ts";
import type { Words } from "../../messages/words.ts";
import { faultText, overviewText } from "./coach_words.ts";
import { knownBefore } from "./review.ts";
import { asShown, lessonAt, type ReviewScreen } from "./review_screen.ts";

// Chances are shown in whole percent.
const NOTICEABLE_CHANCE = 0.01;

/** What a review says where it is open, as it is shown and announced. */
export function stepText(t: Words, screen: ReviewScreen): string {
  const { view, review, step, tried, hasNumbers } = screen;
  if (step === 0) return overviewText(t, screen);
  if (tried !== undefined) return retryText(t, screen, tried);
  const shot = asShown(t, review.shots[step - 1]);
  const { chance, bestCell: cell, bestChance } = shot;
  const lesson = lessonAt(screen);
  return t.sentences(
    t("review.step", {
      step,
      total: review.shots.length,
      entry: shotEntry(t, view.terms.rules, view.you.shots[step - 1]),
      verdict: t(`verdict.${shot.verdict}`),
    }),
    shot.known !== undefined && !lesson && t("review.inVolley"),
    lesson && faultText(t, lesson, shot.cell),
    lesson && !hasNumbers
      ? t("coach.star", { cell })
      : shot.verdict === "likeliest"
      ? t("review.wasLikeliest", { chance })
      : t("review.wasLessLikely", { chance, cell, bestChance }),
    hasNumbers &&
      t("review.possible", {
        layouts: layoutCount(t, shot.layouts, review.exact),
      }),
  );
}

/**
 * How the cell that was tried compares with the likeliest and with the real
 * shot.
 */
export function retryOutcome(
  { view, review, step, odds }: ReviewScreen,
  tried: string,
): { is: "known" | "found" | "better" | "worse"; chance: number } {
  const { x, y } = cellNamed(tried, view.terms.rules.size);
  const chance = odds!.chances[y][x];
  const own = review.shots[step - 1];
  if (knownBefore({ view, review }, step).some(({ cell }) => cell === tried)) {
    return { is: "known", chance };
  }
  const verdict = verdictOn(chance / own.bestChance);
  if (verdict === "likeliest" || verdict === "close") {
    return { is: "found", chance };
  }
  return {
    is: chance - own.chance >= NOTICEABLE_CHANCE ? "better" : "worse",
    chance,
  };
}

function retryText(t: Words, screen: ReviewScreen, tried: string): string {
  const own = screen.review.shots[screen.step - 1];
  if (!tried) return t("retry.task", { cell: own.cell });
  const { is, chance } = retryOutcome(screen, tried);
  return t(`retry.${is}`, { cell: tried, chance, ownChance: own.chance });
}
