import type { ReviewedShot, Verdict } from "../../engine/solver/review.ts";
import type { ReviewedGame } from "../../server/games/review.ts";
import { layoutCount, outcome, percent } from "../words.ts";

/** Each verdict in plain words. None says "best": likeliest is not always so. */
export const VERDICTS: Record<Verdict, string> = {
  likeliest: "Likeliest cell",
  close: "Nearly as likely",
  fair: "Fair try",
  "long-shot": "Long shot",
  impossible: "Could not hit",
};

/** A shot's chance beside the likeliest cell's. */
export function comparison(shot: ReviewedShot): string {
  const own = `Its chance of a hit was ${percent(shot.chance)}`;
  return shot.verdict === "likeliest"
    ? `${own}, and no cell had more.`
    : `${own}; the likeliest cell, ${shot.bestCell}, had ${
      percent(shot.bestChance)
    }.`;
}

/** One step of a review, whole, as it is shown and announced. */
export function stepText({ view, review }: ReviewedGame, step: number): string {
  const shot = review.shots[step - 1];
  const answer = outcome(view.rules, view.shots[step - 1]);
  return `Shot ${step} of ${review.shots.length}, ${shot.cell}: ${answer}. ` +
    `${VERDICTS[shot.verdict]}. ${comparison(shot)} ` +
    `Possible before it: ${layoutCount(shot.layouts, review.exact)}.`;
}
