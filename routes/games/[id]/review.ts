import * as v from "valibot";
import type { ReviewScreen } from "../../../components/review/review_page.tsx";
import { publicJson } from "../../../server/games/public_json.ts";
import { oddsBefore, reviewGame } from "../../../server/games/review.ts";
import { methods, wantsJson } from "../../../server/http/context.ts";
import { readQuery, wholeNumber } from "../../../server/http/fields.ts";
import { page } from "../../(_shared)/page.ts";

export { ReviewPage as default } from "../../../components/review/review_page.tsx";

/** The review of a finished game, open at `?shot=`. */
export const handler = methods<ReviewScreen>({
  async GET(ctx) {
    const { t } = ctx.state;
    const { view, review } = await reviewGame(ctx.state, ctx.params.id);
    if (wantsJson(ctx.req)) {
      return Response.json({ ...publicJson(view), review });
    }
    const { length } = review.shots;
    if (length === 0) {
      return page(ctx, t("review.title"), { view, review, step: 0 });
    }
    const { shot: step = 1 } = readQuery(
      v.object({ shot: wholeNumber(1, length) }),
      ctx.url,
    );
    const odds = await oddsBefore(ctx.state, view, step);
    return page(ctx, t("review.titleAt", { step }), {
      view,
      review,
      step,
      odds,
    });
  },
});
