import { recordPanels } from "@/features/record/game_panels.ts";
import { exportRecord, mergeTotals } from "@/features/record/player_data.ts";
import { gamesFinished } from "@/features/record/queries.ts";
import { totalsTable } from "@/features/record/store.ts";
import { countResult, readTotals } from "@/features/record/totals.ts";
import type { Feature } from "@/server/feature.ts";

export { NameForm } from "@/features/record/pages/name_form.tsx";
export { noteReview, readProgress } from "@/features/record/progress.ts";
export {
  keepStreak,
  readStreak,
  type Streak,
} from "@/features/record/streak.ts";
export { scoreText } from "@/features/record/score.ts";
export { readTotals } from "@/features/record/totals.ts";
export { type GameAim } from "@/features/record/progress.ts";
export { hasDay } from "@/features/record/streak.ts";
export { type NotedReview } from "@/features/record/store.ts";
export { updateTotals } from "@/features/record/totals.ts";
export { addReviews } from "@/features/record/progress.ts";

/** A player's totals, and the page that shows them. */
export const records: Feature = {
  tables: [totalsTable],
  onSave: (context, transaction, { game, hasEnded }) =>
    hasEnded ? countResult(context, transaction, game) : undefined,
  player: {
    export: exportRecord,
    merge: mergeTotals,
    historyLength: async (reader, player) =>
      gamesFinished(await readTotals(reader, player)),
    erase: ({ services, player }) => services.store.delete(totalsTable(player)),
  },
  gamePage: recordPanels,
};
