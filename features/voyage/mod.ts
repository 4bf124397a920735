import {
  GHOST_MISSION,
  MISSION,
  noteAttempt,
} from "@/features/voyage/attempts.ts";
import { voyagePanels } from "@/features/voyage/game_panels.tsx";
import {
  giveFirstStar,
  missionOf,
  voyageData,
  voyageTable,
} from "@/features/voyage/stars.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";

export { VoyageCard } from "@/features/voyage/voyage_page.tsx";
export { type MissionStanding, readVoyage } from "@/features/voyage/stars.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The number of the mission, and the cells of its rocks. */
    mission?: number;
    rocks?: readonly string[];
  }
}

/** Fifteen missions, which each bring one new thing and give stars for aim. */
export const voyage: Feature = {
  tables: [voyageTable],
  kinds: [MISSION, GHOST_MISSION],
  facts({ state: { terms } }): GameFacts | undefined {
    const mission = missionOf(terms);
    return mission ? { mission, rocks: terms.rules.rocks ?? [] } : undefined;
  },
  async onSave(context, transaction, change): Promise<void> {
    noteAttempt(transaction, change);
    await giveFirstStar(context, transaction, change);
  },
  player: voyageData,
  gamePage: [voyagePanels],
};
