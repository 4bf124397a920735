import { sideName } from "../../../components/names.ts";
import { reviewOf } from "../../../features/review/review.ts";
import type { ReviewScreen } from "../../../features/review/review_screen.ts";
import {
  reviewJson,
  showReview,
} from "../../../features/review/show_review.ts";
import { watch } from "../../../features/watch/watching.ts";
import { methods, seeOther, wantsJson } from "../../../server/http/context.ts";

export { ReviewPage as default } from "../../../features/review/pages/review_page.tsx";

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
    const review = await reviewOf(ctx.state, game);
    const view = game.side === 0
      ? seen
      : { ...seen, you: seen.them, them: seen.you };
    if (wantsJson(ctx.req)) {
      return Response.json({ review: reviewJson({ view, review }) });
    }
    return showReview(ctx, {
      view,
      review,
      back,
      about: t("watch.reviewOf", { name: sideName(t, view, view.you) }),
    });
  },
});
