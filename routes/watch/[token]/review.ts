import type { ReviewScreen } from "../../../components/review/review_screen.ts";
import { sideName } from "../../../components/watch/watch_screen.ts";
import { reviewOf } from "../../../server/games/review.ts";
import { watch } from "../../../server/games/watching.ts";
import { methods, seeOther, wantsJson } from "../../../server/http/context.ts";
import { reviewJson, showReview } from "../../(_shared)/show_review.ts";

export { ReviewPage as default } from "../../../components/review/review_page.tsx";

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
