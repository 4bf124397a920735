import type { Lesson } from "@/engine/coach/lessons.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import type { ReviewedShot } from "@/engine/solver/review.ts";
import type { ReviewedGame } from "@/features/review/queries.ts";
import type { Translator } from "@/messages/translator.ts";

/** Which shot and which card a review is showing. */
export interface ReviewPosition {
  /** A shot, from 1; or 0 for the whole game. */
  step: number;
  /** Which of the coach's cards is on top, from 0. The praise is the last. */
  card: number;
  hasNumbers: boolean;
  /** While looking for a better shot: the cell last tried, or "". */
  tried?: string;
}

/**
 * A review, with everything needed to draw it. `odds` is set only at a shot.
 */
export interface ReviewScreen extends ReviewedGame, ReviewPosition {
  /** The address of the reviewed game, and its title. */
  back: string;
  about: string;
  odds?: Odds;
}

/** The props of a part of a review. */
export interface ReviewProps {
  screen: ReviewScreen;
}

/** The address of the same review at another shot or card. */
export function positionUrl(
  from: ReviewPosition,
  change: Partial<ReviewPosition>,
  anchor = "step",
): string {
  const { step, card, hasNumbers, tried } = {
    ...from,
    tried: undefined,
    ...change,
  };
  const query = new URLSearchParams();
  if (step) query.set("shot", String(step));
  if (card) query.set("card", String(card));
  if (hasNumbers) query.set("numbers", "on");
  if (tried !== undefined) query.set("try", tried);
  return `?${query}#${anchor}`;
}

/** The lesson that the review's shot teaches, if any. */
export function lessonAt({ review, step }: ReviewScreen): Lesson | undefined {
  return review.lessons.find(({ shot }) => shot === step);
}

/** Treats a shot as the likeliest if its chance rounds to the best one's. */
export function asShown(t: Translator, shot: ReviewedShot): ReviewedShot {
  return shot.verdict !== "weapon" &&
      t.percent(shot.chance) === t.percent(shot.bestChance)
    ? { ...shot, bestCell: shot.cell, verdict: "likeliest" }
    : shot;
}
