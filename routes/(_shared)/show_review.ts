import * as v from "valibot";
import type { ReviewScreen } from "../../components/review/review_page.tsx";
import { oddsBefore, type ReviewedGame } from "../../server/games/review.ts";
import type { Answer, Context } from "../../server/http/context.ts";
import { readQuery, wholeNumber } from "../../server/http/fields.ts";
import { page } from "./page.ts";

/** A review's page, open at `?shot=`. `back` is where its game is. */
export async function showReview(
  ctx: Context,
  game: ReviewedGame & Pick<ReviewScreen, "back" | "about">,
): Promise<Answer<ReviewScreen>> {
  const { t } = ctx.state;
  const { length } = game.review.shots;
  if (length === 0) return page(ctx, t("review.title"), { ...game, step: 0 });
  const { shot: step = 1 } = readQuery(
    v.object({ shot: wholeNumber(1, length) }),
    ctx.url,
  );
  const odds = await oddsBefore(ctx.state, game.view, step);
  return page(ctx, t("review.titleAt", { step }), { ...game, step, odds });
}
