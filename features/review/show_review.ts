import * as v from "valibot";
import { formatCell } from "@/engine/cell.ts";
import { typedCell } from "@/engine/match/aim.ts";
import { lessonText } from "@/features/review/coach_text.ts";
import { oddsBefore, type ReviewedGame } from "@/features/review/queries.ts";
import type { ReviewScreen } from "@/features/review/review_screen.ts";
import { page } from "@/handlers/respond.ts";
import { english } from "@/messages/languages.ts";
import type { Answer, RouteContext } from "@/server/http/context.ts";
import { readQuery, text, wholeNumber } from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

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
  ctx.state.frame = "board";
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
