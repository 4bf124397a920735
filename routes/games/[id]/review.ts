import { gameName } from "@/components/names.ts";
import { ReviewPage } from "@/features/coach/review/page.tsx";
import { reviewOf } from "@/features/coach/review/review.ts";
import {
  reviewJson,
  type ReviewScreen,
  showReview,
} from "@/features/coach/review/screen.ts";
import { respond } from "@/handlers/respond.ts";
import { ownGame } from "@/server/games/own_game.ts";
import { publicJson } from "@/server/games/public_json.ts";
import { viewOf } from "@/server/games/view.ts";
import { methods } from "@/server/http/context.ts";
import { adoptLabels } from "@/server/identity/language.ts";

export default ReviewPage;

/** The review of a finished game. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const game = await ownGame(ctx.state, ctx.params.id);
    const view = viewOf(ctx.state, game);
    const review = await reviewOf(ctx.state, game, view);
    adoptLabels(ctx.state, view.terms);
    const about = gameName(ctx.state.t, view);
    return respond(ctx, {
      json: () => ({
        ...publicJson(view),
        review: reviewJson({ view, review }),
      }),
      html: () =>
        showReview(ctx, { view, review, about, back: `/games/${game.id}` }),
    });
  },
});
