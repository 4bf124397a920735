import { recordPanels } from "@/features/record/game_panels.ts";
import { exportRecord, mergeTotals } from "@/features/record/player_data.ts";
import { totalsTable } from "@/features/record/store.ts";
import { countResult } from "@/features/record/totals.ts";
import type { Feature } from "@/server/feature.ts";

export { NameForm } from "@/features/record/pages/name_form.tsx";
export { noteLessons, readProgress } from "@/features/record/progress.ts";
export {
  keepStreak,
  readStreak,
  type Streak,
} from "@/features/record/streak.ts";
export { scoreText } from "@/features/record/score.ts";
export {
  addDay,
  readTotals,
  streakUpTo,
  updateTotals,
} from "@/features/record/totals.ts";

/** A player's totals, and the page that shows them. */
export const records: Feature = {
  tables: [totalsTable],
  onSave: (context, transaction, { game, hasEnded }) =>
    hasEnded ? countResult(context, transaction, game) : undefined,
  player: {
    export: exportRecord,
    merge: mergeTotals,
    erase: ({ services, player }) => services.store.delete(totalsTable(player)),
  },
  gamePage: recordPanels,
};
