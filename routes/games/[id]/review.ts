import { gameName } from "../../../components/names.ts";
import type { ReviewScreen } from "../../../components/review/review_screen.ts";
import { ownGame } from "../../../server/games/look.ts";
import { publicJson } from "../../../server/games/public_json.ts";
import { reviewOf } from "../../../server/games/review.ts";
import { viewOf } from "../../../server/games/view.ts";
import { noteLessons } from "../../../server/history/progress.ts";
import { methods, wantsJson } from "../../../server/http/context.ts";
import { reviewJson, showReview } from "../../(_shared)/show_review.ts";

export { ReviewPage as default } from "../../../components/review/review_page.tsx";

/** The review of a finished game. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const game = await ownGame(ctx.state, ctx.params.id);
    const [view, review] = [viewOf(game), await reviewOf(ctx.state, game)];
    if (
      ctx.url.search === "" && review.shots.length > 0 &&
      view.terms.source.kind !== "local"
    ) {
      await noteLessons(ctx.state, game.id, review.lessons);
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
