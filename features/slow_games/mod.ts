import { processDueGames } from "@/features/slow_games/scheduled_job.ts";
import { dueTable, updateDue } from "@/features/slow_games/store.ts";
import type { Feature } from "@/server/feature.ts";

/** Warns the players of slow games, and ends those whose time has run out. */
export const slowGames: Feature = {
  tables: [dueTable],
  onSave: updateDue,
  scheduled: processDueGames,
};
