import { newGamePanels } from "@/features/new_game/game_panels.tsx";
import { unfinishedDuel } from "@/features/new_game/queries.ts";
import type { Feature } from "@/server/feature.ts";

export { formUrlIfRefused } from "@/features/new_game/fill_form.ts";

/** The Play page, and the front page's buttons that start a game. */
export const newGames: Feature = {
  gamePage: newGamePanels,
  reminders: unfinishedDuel,
};
