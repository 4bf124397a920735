import { todayPanels } from "@/features/today/game_panels.tsx";
import type { Feature } from "@/server/feature.ts";

/** One page for the day's hunt, Solitaire and puzzles, with one streak and one text to share. */
export const todayPage: Feature = { gamePage: todayPanels };
