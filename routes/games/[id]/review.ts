import type { ReviewScreen } from "../../../components/review/review_page.tsx";
import { oddsBefore, reviewGame } from "../../../server/games/review.ts";
import { methods, wantsJson } from "../../../server/http/context.ts";
import { Fields } from "../../../server/http/fields.ts";
import { page } from "../../(_shared)/page.ts";

export { ReviewPage as default } from "../../../components/review/review_page.tsx";

/** The review of a finished game, open at `?shot=`. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const { view, review } = await reviewGame(ctx.state, ctx.params.id);
    if (wantsJson(ctx.req)) return Response.json({ ...view, review });
    if (!view.guesses) return page(ctx, "Review", { view, review, step: 0 });
    const query = new Fields(ctx.url.searchParams);
    const step = query.position("shot", view.guesses) ?? 1;
    const odds = await oddsBefore(ctx.state, view, step);
    return page(ctx, `Review, shot ${step}`, { view, review, step, odds });
  },
});
