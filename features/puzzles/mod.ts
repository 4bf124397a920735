import { puzzleData } from "@/features/puzzles/player_data.ts";
import { puzzlesOnPlayerPage } from "@/features/puzzles/rating_card.tsx";
import { ratingTable, recordTable } from "@/features/puzzles/store.ts";
import type { Feature } from "@/server/feature.ts";

export { puzzlesOn } from "@/features/puzzles/attempts.ts";

/**
 * Rated puzzles: a player's next one, today's three, and the lessons'
 * exercises.
 */
export const puzzles: Feature = {
  tables: [recordTable, ratingTable],
  player: puzzleData,

  playerPage: [puzzlesOnPlayerPage],
};
