import { sideName } from "@/components/names.ts";
import { ReviewPage } from "@/features/coach/review/page.tsx";
import { reviewOf } from "@/features/coach/review/review.ts";
import {
  reviewJson,
  type ReviewScreen,
  showReview,
} from "@/features/coach/review/screen.ts";
import { watch } from "@/features/sharing/mod.ts";
import { respond } from "@/handlers/respond.ts";
import { methods, seeOther } from "@/server/http/context.ts";

export default ReviewPage;

/** The review of the shots of whoever shared a finished game. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const { t, services } = ctx.state;
    const { token, game, view: seen, sealed } = await watch(
      services,
      ctx.params.token,
    );
    const back = `/watch/${token}`;
    if (sealed) return seeOther(back);
    const view = game.side === 0
      ? seen
      : { ...seen, you: seen.them, them: seen.you };
    const review = await reviewOf(ctx.state, game, view);
    const about = t("watch.reviewOf", { name: sideName(t, view, view.you) });
    return respond(ctx, {
      json: () => ({ review: reviewJson({ view, review }) }),
      html: () => showReview(ctx, { view, review, back, about }),
    });
  },
});
