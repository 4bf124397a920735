import { judgeOverdue, noteUnjudged } from "@/features/aim/commands.ts";
import { aimPanels } from "@/features/aim/game_panels.tsx";
import { aimOnPlayerPage } from "@/features/aim/pages/player_page.tsx";
import { aimTable, unjudgedTable } from "@/features/aim/store.ts";
import type { Feature } from "@/server/feature.ts";

export { findAims, mainLesson } from "@/features/aim/commands.ts";
export { waitsForAim } from "@/features/aim/game_panels.tsx";
export { aimScore } from "@/features/aim/scale.ts";
export {
  aimFigure,
  aimVerdict,
  type ComparedAim,
  type WhyUnjudged,
  whyUnjudged,
} from "@/features/aim/scale.ts";
export { comparedAim } from "@/features/aim/commands.ts";

/** How well a player aimed, at the end of each game and over their latest games. */
export const aiming: Feature = {
  tables: [aimTable, unjudgedTable],
  onSave: noteUnjudged,
  scheduled: judgeOverdue,
  gamePage: aimPanels,
  playerPage: aimOnPlayerPage,
};
