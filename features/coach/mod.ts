import { aimOnPlayerPage, aimPanels } from "@/features/coach/aim_cards.tsx";
import {
  aimTable,
  judgeOverdue,
  noteUnjudged,
  unjudgedTable,
} from "@/features/coach/judging.ts";
import { reviewPanels } from "@/features/coach/review/page.tsx";
import { analysisTable } from "@/features/coach/review/review.ts";
import type { Feature } from "@/server/feature.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";

export { findAims, mainLesson } from "@/features/coach/judging.ts";
export { aimScore } from "@/features/coach/aim.ts";
export { waitsForAim } from "@/features/coach/aim_cards.tsx";
export { aimFigure, mean } from "@/features/coach/aim.ts";

/** How well a player has played: their aim, the review of a game, and the odds of any position. */
export const coach: Feature = {
  tables: [aimTable, unjudgedTable, analysisTable],
  onSave: noteUnjudged,
  scheduled: judgeOverdue,
  player: {
    merge: (context, target) => moveKeys(context, target, analysisTable),
    erase: (context) => deleteKeys(context, analysisTable(context.player)),
  },
  gamePage: [aimPanels, reviewPanels],
  playerPage: [aimOnPlayerPage],
};
