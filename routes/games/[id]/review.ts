import { gameName } from "../../../components/names.ts";
import { noteLessons } from "../../../features/record/progress.ts";
import { judgedAim } from "../../../features/review/coach_words.ts";
import { reviewOf } from "../../../features/review/review.ts";
import type { ReviewScreen } from "../../../features/review/review_screen.ts";
import {
  reviewJson,
  showReview,
} from "../../../features/review/show_review.ts";
import { ownGame } from "../../../server/games/own_game.ts";
import { publicJson } from "../../../server/games/public_json.ts";
import { viewOf } from "../../../server/games/view.ts";
import { methods, wantsJson } from "../../../server/http/context.ts";

export { ReviewPage as default } from "../../../features/review/pages/review_page.tsx";

/** The review of a finished game. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const game = await ownGame(ctx.state, ctx.params.id);
    const [view, review] = [
      viewOf(ctx.state, game),
      await reviewOf(ctx.state, game),
    ];
    if (
      ctx.url.search === "" && review.shots.length > 0 &&
      view.policy.counts
    ) {
      await noteLessons(ctx.state, game.id, review.lessons, judgedAim(review));
    }
    if (wantsJson(ctx.req)) {
      return Response.json({
        ...publicJson(view),
        review: reviewJson({ view, review }),
      });
    }
    return showReview(ctx, {
      view,
      review,
      back: `/games/${game.id}`,
      about: gameName(ctx.state.t, view),
    });
  },
});
