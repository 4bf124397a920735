import * as v from "valibot";
import { formatCell } from "@/engine/cell.ts";
import type { Lesson } from "@/engine/coach/lessons.ts";
import { typedCell } from "@/engine/match/fire.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import {
  oddsBefore,
  type ReviewedGame,
} from "@/features/coach/review/review.ts";
import { lessonText } from "@/features/coach/review/text.ts";
import { page } from "@/handlers/respond.ts";
import { english } from "@/messages/languages.ts";
import type { Answer, RouteContext } from "@/server/http/context.ts";
import { readQuery, text, wholeNumber } from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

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

/** A review's page, open where its query says. `back` is where its game is. */
export async function showReview(
  ctx: RouteContext,
  game: ReviewedGame & Pick<ReviewScreen, "back" | "about">,
): Promise<Answer<ReviewScreen>> {
  const { t } = ctx.state;
  const { length } = game.review.shots;
  const query = v.object({
    shot: wholeNumber(1, length),
    card: wholeNumber(0, game.review.lessons.length),
    numbers: text,
    try: text,
  });
  const { shot: step = 0, card = 0, numbers, try: typed } = length > 0
    ? readQuery(query, ctx.url)
    : {};
  const taught = game.review.lessons.findIndex(({ shot }) => shot === step);
  ctx.state.fillsScreen = true;
  const screen = {
    ...game,
    step,
    card: taught < 0 ? card : taught,
    hasNumbers: numbers !== undefined,
  };
  if (step === 0) return page(ctx, t("review.title"), screen);

  const cell = typed && typedCell(typed, game.view.terms.rules.size);
  if (cell && "reason" in cell) throw new Refusal(cell);
  return page(ctx, t("review.titleAt", { step }), {
    ...screen,
    odds: await oddsBefore(ctx.state, game, step),
    tried: cell && formatCell(cell),
  });
}

/** A review as JSON; docs/http.md describes each field. */
export function reviewJson(game: ReviewedGame): object {
  const { exact, accuracy, luck, shots, par = null, unjudged } = game.review;
  const lessons = game.review.lessons.map((lesson) => ({
    kind: lesson.kind,
    shot: lesson.shot,
    message: lessonText(english, game, lesson),
  }));
  return { exact, accuracy, unjudged, luck, shots, par, lessons };
}
