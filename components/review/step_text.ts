import type { ReviewedShot } from "../../engine/solver/review.ts";
import type { Words } from "../../messages/words.ts";
import type { ReviewedGame } from "../../server/games/review.ts";
import { layoutCount, shotEntry } from "../names.ts";

/** A shot's chance beside the likeliest cell's. */
export function comparison(t: Words, shot: ReviewedShot): string {
  const { chance, bestCell: cell, bestChance } = shot;
  return shot.verdict === "likeliest"
    ? t("review.wasLikeliest", { chance })
    : t("review.wasLessLikely", { chance, cell, bestChance });
}

/** One step of a review, whole, as it is shown and announced. */
export function stepText(
  t: Words,
  { view, review }: ReviewedGame,
  step: number,
): string {
  const shot = review.shots[step - 1];
  return t.sentences(
    t("review.step", {
      step,
      total: review.shots.length,
      entry: shotEntry(t, view.terms.rules, view.you.shots[step - 1]),
      verdict: t(`verdict.${shot.verdict}`),
    }),
    comparison(t, shot),
    t("review.possible", {
      layouts: layoutCount(t, shot.layouts, review.exact),
    }),
  );
}
