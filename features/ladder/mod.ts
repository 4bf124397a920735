import { ladderPanels } from "@/features/ladder/game_panels.tsx";
import { ladderOnPlayerPage } from "@/features/ladder/pages/ladder.tsx";
import type { Feature } from "@/server/feature.ts";

export { LadderChoice } from "@/features/ladder/pages/ladder.tsx";
export { type Ladder, readLadder } from "@/features/ladder/queries.ts";

/** The computer's five levels, as characters to beat one after another. */
export const ladder: Feature = {
  gamePage: ladderPanels,
  playerPage: ladderOnPlayerPage,
};
