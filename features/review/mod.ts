import { reviewPanels } from "@/features/review/game_panels.tsx";
import { analysisTable } from "@/features/review/store.ts";
import type { Feature } from "@/server/feature.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";

export { ReviewPage } from "@/features/review/pages/review_page.tsx";
export { reviewOf } from "@/features/review/queries.ts";
export { type ReviewScreen } from "@/features/review/review_screen.ts";
export { reviewJson, showReview } from "@/features/review/show_review.ts";

/** The review of a finished game, with the coach's lessons. */
export const reviews: Feature = {
  tables: [analysisTable],
  player: {
    export: null,
    merge: (context, target) => moveKeys(context, target, analysisTable),
    erase: (context) => deleteKeys(context, analysisTable(context.player)),
  },
  gamePage: reviewPanels,
};
